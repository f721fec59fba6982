import { Converter, ReferenceType, ReflectionKind, UnionType } from 'typedoc';

/**
 * TypeScript spells `Card`, `Rank` and `Suit` out as unions. This puts their names back, as links.
 */
export function nameCardTypes(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    const aliases = project.getReflectionsByKind(ReflectionKind.TypeAlias);
    const ALIASES = [
      ['Card', /^[cope][2-7jqka]$/, 40],
      ['Rank', /^[2-7jqka]$/, 10],
      ['Suit', /^[cope]$/, 4],
    ];

    function named(union) {
      for (const [name, pattern, size] of ALIASES) {
        const rest = union.types.filter(({ value }) => !pattern.test(value));
        if (union.types.length - rest.length !== size) continue;
        const link = ReferenceType.createResolvedReference(
          name,
          aliases.find((alias) => alias.name === name),
          project,
        );
        return rest.length > 0 ? new UnionType([link, ...rest]) : link;
      }
      return union;
    }

    function rewritten(type) {
      for (const key of ['elementType', 'target', 'targetType']) {
        if (type[key]?.type) type[key] = rewritten(type[key]);
      }
      for (const key of ['types', 'typeArguments', 'elements']) {
        if (type[key]) type[key] = type[key].map(rewritten);
      }
      return type.type === 'union' ? named(type) : type;
    }

    for (const reflection of Object.values(project.reflections)) {
      if (reflection.type && !aliases.includes(reflection))
        reflection.type = rewritten(reflection.type);
    }
  });
}

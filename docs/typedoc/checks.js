import { Application, ReflectionKind } from 'typedoc';

/** The function, method or function type that a signature belongs to. */
function ownerOf(signature) {
  const { parent } = signature;
  return parent.kindOf(ReflectionKind.TypeLiteral) ? parent.parent : parent;
}

/** Fails the build if a function leaves a parameter or its result undescribed. */
export function requireDescriptions(app) {
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    for (const signature of project.getReflectionsByKind(ReflectionKind.SomeSignature)) {
      const owner = ownerOf(signature);
      // A callback that returns nothing is described where it is declared.
      if (signature.type?.toString() === 'void') continue;
      const lacking = (signature.parameters ?? [])
        .filter(({ comment }) => !comment?.summary.length)
        .map(({ name }) => `@param ${name}`);
      if (![signature, owner].some(({ comment }) => comment?.getTag('@returns')))
        lacking.push('@returns');
      for (const tag of lacking) app.logger.error(`${owner.getFriendlyFullName()} has no ${tag}.`);
    }
  });
}

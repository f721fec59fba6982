import { canReveal, createGame, endTurn, reveal, view } from 'memoria-de-baralho';
import { cardLabel } from 'memoria-de-baralho/cards';
import { computed, defineComponent, h, ref, watchEffect } from 'vue';

export const MemoryGame = defineComponent({
  props: { seed: String },
  setup(props) {
    // Each move makes a new game, so assigning it is all that Vue needs to see.
    const game = ref(createGame({ seed: props.seed }));
    const table = computed(() => view(game.value));

    function show(position: number): void {
      if (canReveal(game.value, position)) game.value = reveal(game.value, position);
    }

    watchEffect((onCleanup) => {
      if (game.value.phase !== 'review') return;
      const timer = setTimeout(() => (game.value = endTurn(game.value)), 1000);
      onCleanup(() => clearTimeout(timer));
    });

    return () => [
      h('output', table.value.scores.join(' – ')),
      h(
        'div',
        { style: 'display: grid; grid-template-columns: repeat(3, 4em)' },
        table.value.cells.map(({ position, card }) =>
          h('button', { onClick: () => show(position) }, card ? cardLabel(card) : '?'),
        ),
      ),
    ];
  },
});

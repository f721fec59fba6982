import { createGame, type Game } from 'memoria-de-baralho';
import { createController } from 'memoria-de-baralho/controller';
import { defineComponent, h, onMounted, onUnmounted, type PropType, shallowRef } from 'vue';
import { buttonStyleOf, gridOf, imageOf, labelOf, statusOf } from './words';

export const MemoryGame = defineComponent({
  props: { deal: { type: Function as PropType<() => Game>, default: createGame } },
  setup(props) {
    const { flip, getSnapshot, load, subscribe } = createController(props.deal());
    const snapshot = shallowRef(getSnapshot());
    // A server mounts nothing, so no clock runs there.
    let unsubscribe: (() => void) | undefined;
    onMounted(() => (unsubscribe = subscribe((next) => (snapshot.value = next))));
    onUnmounted(() => unsubscribe?.());

    return () => [
      h('output', statusOf(snapshot.value)),
      h(
        'div',
        { style: gridOf(snapshot.value) },
        snapshot.value.cells.map((cell) => {
          const image = imageOf(cell);
          return h(
            'button',
            {
              'aria-label': labelOf(cell),
              style: buttonStyleOf(cell),
              onClick: () => flip(cell.position),
            },
            [image ? h('img', image) : cell.face],
          );
        }),
      ),
      h('button', { onClick: () => load(props.deal()) }, 'New game'),
    ];
  },
});

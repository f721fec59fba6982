import { createGame, type Game } from 'memoria-de-baralho';
import { createController } from 'memoria-de-baralho/controller';
import { defineComponent, h, onMounted, onUnmounted, type PropType, shallowRef } from 'vue';
import { gridOf, imageOf, labelOf, statusOf } from './words';

export const MemoryGame = defineComponent({
  props: { deal: { type: Function as PropType<() => Game>, default: createGame } },
  setup(props) {
    const { flip, getSnapshot, load, subscribe } = createController(props.deal());
    const table = shallowRef(getSnapshot());
    // A server mounts nothing, so no clock runs there.
    let unsubscribe: (() => void) | undefined;
    onMounted(() => (unsubscribe = subscribe((snapshot) => (table.value = snapshot))));
    onUnmounted(() => unsubscribe?.());

    return () => [
      h('output', statusOf(table.value)),
      h(
        'div',
        { style: gridOf(table.value) },
        table.value.cells.map((cell) =>
          h('button', { onClick: () => flip(cell.position) }, [
            imageOf(cell) ? h('img', imageOf(cell)) : labelOf(cell),
          ]),
        ),
      ),
      h('button', { onClick: () => load(props.deal()) }, 'New game'),
    ];
  },
});

import { createGame } from 'memoria-de-baralho';
import type { ReactElement } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { clicked, dealt, selectView } from './redux';
import { buttonStyleOf, gridOf, imageOf, labelOf, statusOf } from './words';

export function MemoryGame(): ReactElement {
  const view = useSelector(selectView);
  const dispatch = useDispatch();
  return (
    <>
      {view && <output>{statusOf(view)}</output>}
      {view && (
        <div style={gridOf(view)}>
          {view.cells.map((cell) => {
            const image = imageOf(cell);
            return (
              <button
                key={cell.position}
                aria-label={labelOf(cell)}
                style={buttonStyleOf(cell)}
                onClick={() => dispatch(clicked(cell.position))}
              >
                {image ? <img {...image} /> : cell.face}
              </button>
            );
          })}
        </div>
      )}
      <button onClick={() => dispatch(dealt(createGame()))}>New game</button>
    </>
  );
}

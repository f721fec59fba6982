import { createGame } from 'memoria-de-baralho';
import type { ReactElement } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { clicked, dealt, selectView } from './redux';
import { gridOf, imageOf, labelOf, statusOf } from './words';

export function MemoryGame(): ReactElement {
  const table = useSelector(selectView);
  const dispatch = useDispatch();
  return (
    <>
      {table && <output>{statusOf(table)}</output>}
      {table && (
        <div style={gridOf(table)}>
          {table.cells.map((cell) => (
            <button key={cell.position} onClick={() => dispatch(clicked(cell.position))}>
              {imageOf(cell) ? <img {...imageOf(cell)} /> : labelOf(cell)}
            </button>
          ))}
        </div>
      )}
      <button onClick={() => dispatch(dealt(createGame()))}>New game</button>
    </>
  );
}

/** The session, followed by some more events, each as its type and its value. */
export const thenAlso = (session, ...more) => ({
  ...session,
  events: [...session.events, ...more.map(([type, value]) => ({ type, value }))],
});

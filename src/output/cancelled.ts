/** The user pressed Ctrl-C, or Escape at a question. Unless a command catches it, it exits 130. */
export class Cancelled extends Error {
  constructor(message = 'Stopped.') {
    super(message);
  }
}

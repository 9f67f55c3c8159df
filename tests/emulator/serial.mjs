// A board's link port: its UARTs send at their baud rate from a 32-byte FIFO.

const TX_EMPTY = 1 << 7, TX_FULL = 1 << 5, BUSY = 1 << 3, FIFO_SIZE = 32, BITS_PER_BYTE = 10;
const UART0_RESET = 1 << 22;

/** Both UARTs of a chip as one socket, since the firmware opens only the one that has the pins. */
export class SerialPort {
  arriving = [];

  /** `onSent(byte, nanos)` is called as each byte leaves, with the time that it took. */
  constructor(chip, onSent) {
    this.chip = chip;
    for (const uart of chip.uart) pace(uart, chip.clock, onSent);
    obeyResets(chip);
    this.arrival = chip.clock.createAlarm(() => this.deliver());
  }

  /** The boards run in turns, so bytes come in bunches. Spread them out again. */
  receive(byte, nanos) {
    if (this.arriving.push([byte, nanos]) === 1) this.arrival.schedule(0);
  }

  deliver() {
    const [byte, nanos] = this.arriving.shift();
    for (const uart of this.chip.uart) if (uart.enabled) uart.feedByte(byte);
    if (this.arriving.length) this.arrival.schedule(nanos);
  }
}

/** The firmware closes a UART by resetting it. rp2040js ignores that, and would go on interrupting. */
function obeyResets(chip) {
  const resets = chip.peripherals[0x4000c], write = resets.writeUint32.bind(resets);
  resets.writeUint32 = (offset, value) => {
    write(offset, value);
    chip.uart.forEach((uart, number) => {
      if (!(resets.reset & (UART0_RESET << number))) return;
      uart.ctrlRegister = uart.interruptMask = uart.interruptStatus = 0;
      uart.rxFIFO.reset();
      uart.checkInterrupts();
    });
  };
}

function pace(uart, clock, onSent) {
  const waiting = [], byteNanos = () => (BITS_PER_BYTE * 1e9) / uart.baudRate;
  const sent = clock.createAlarm(() => {
    onSent(waiting.shift(), byteNanos());
    if (waiting.length) sent.schedule(byteNanos());
  });
  uart.onByte = (byte) => waiting.push(byte) === 1 && sent.schedule(byteNanos());
  const read = uart.readUint32.bind(uart);
  uart.readUint32 = (offset) => {
    if (offset !== 0x18 || !waiting.length) return read(offset);
    return (read(offset) & ~TX_EMPTY) | BUSY | (waiting.length > FIFO_SIZE ? TX_FULL : 0);
  };
}

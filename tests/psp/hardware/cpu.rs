//! The MIPS II that the runtime is compiled to, with every fetch, load and store passed through the
//! caches. cpu.ts builds and drives it. An emulator's hook for each access would be so much slower
//! that only samples could be traced.

/// Each cache is 16 KB, in two ways of 64-byte lines: wiki.pspdev.org/psp:hardware_specifications.
const LINE_BYTES: u32 = 64;
const SETS: usize = (16 << 10) / 2 / LINE_BYTES as usize;
/// The bits above these choose only how memory is reached.
const ADDRESS_MASK: u32 = 0x0fff_ffff;

/// What `run` returns, unless it is the number of a `syscall`.
const TIME_IS_UP: i32 = -1;
/// It is unknown, or reaches beyond memory.
const BAD_INSTRUCTION: i32 = -2;

/// An error stops the run, which returns it.
type Step = Result<(), i32>;

/// cpu.ts sees this as 32-bit words, all 0 at first.
#[repr(C)]
pub struct Cpu {
    thread: Thread,
    cycles_of: Prices,
    spent: Spent,
    instruction_cache: Cache,
    data_cache: Cache,
}

#[repr(C)]
struct Thread {
    registers: [u32; 32],
    pc: u32,
    next_pc: u32,
    /// Not 0 from an `ll` until another thread has run.
    linked: u32,
    condition: u32,
    high: u32,
    low: u32,
    floats: [f32; 32],
}

/// Beyond an instruction's one cycle.
#[repr(C)]
struct Prices {
    line: u32,
    load: u32,
    jump: u32,
    multiply: u32,
    divide: u32,
    float_divide: u32,
}

/// By the latest call.
#[repr(C)]
#[derive(Default)]
struct Spent {
    instructions: u32,
    cycles: u32,
    /// How many lines crossed the bus, either way.
    lines: u32,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Line {
    number: u32,
    changed: u32,
}

/// It holds no data. Each set has the line that was used last first.
#[repr(C)]
struct Cache([[Line; 2]; SETS]);

impl Cache {
    /// Returns how many lines cross the bus.
    fn touch(&mut self, address: u32, writes: bool) -> u32 {
        let number = address / LINE_BYTES;
        let set = &mut self.0[number as usize % SETS];
        let mut moved = 0;
        if set[0].number != number {
            set.swap(0, 1);
            if set[0].number != number {
                moved = 1 + set[0].changed;
                set[0] = Line { number, changed: 0 };
            }
        }
        set[0].changed |= u32::from(writes);
        moved
    }
}

/// Runs for about so many cycles, or up to a `syscall`.
///
/// # Safety
/// `memory` is `bytes` long, and nothing else uses it meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn run(cpu: &mut Cpu, memory: *mut u8, bytes: u32, cycles: u32) -> i32 {
    // SAFETY: as the caller promises.
    let memory = unsafe { std::slice::from_raw_parts_mut(memory, bytes as usize) };
    let Cpu { thread, cycles_of, spent, instruction_cache, data_cache } = cpu;
    let Thread { pc, next_pc, .. } = *thread;
    let mut run = Run {
        thread,
        cycles_of,
        instruction_cache,
        data_cache,
        pc,
        next_pc,
        spent: Spent::default(),
    };
    let stop = run.until(cycles, memory.as_chunks_mut().0);
    (run.thread.pc, run.thread.next_pc, *spent) = (run.pc, run.next_pc, run.spent);
    stop
}

/// Writes every changed line back.
#[unsafe(no_mangle)]
pub extern "C" fn write_back(cpu: &mut Cpu) {
    let lines = cpu.data_cache.0.as_flattened_mut().iter_mut();
    let lines = lines.map(|line| std::mem::take(&mut line.changed)).sum();
    cpu.spent = Spent { instructions: 0, cycles: lines * cpu.cycles_of.line, lines };
}

/// A word's five-bit field.
fn field(word: u32, shift: u32) -> usize {
    (word >> shift & 31) as usize
}

/// A `Cpu` at work. What changes with every instruction is copied here, to stay in the host's registers.
struct Run<'a> {
    thread: &'a mut Thread,
    cycles_of: &'a Prices,
    instruction_cache: &'a mut Cache,
    data_cache: &'a mut Cache,
    pc: u32,
    next_pc: u32,
    spent: Spent,
}

impl Run<'_> {
    fn until(&mut self, cycles: u32, memory: &mut [[u8; 4]]) -> i32 {
        let mut fetched = 0;
        while self.spent.cycles < cycles {
            if self.pc / LINE_BYTES != fetched {
                fetched = self.pc / LINE_BYTES;
                let moved = self.instruction_cache.touch(self.pc, false);
                self.wait_for(moved);
            }
            if let Err(stop) = self.step(memory) {
                return stop;
            }
        }
        TIME_IS_UP
    }

    fn wait_for(&mut self, lines: u32) {
        self.spent.lines += lines;
        self.spent.cycles += lines * self.cycles_of.line;
    }

    fn jump(&mut self, to: u32) {
        self.next_pc = to;
        self.spent.cycles += self.cycles_of.jump;
    }

    fn branch(&mut self, word: u32, is_taken: bool) {
        if is_taken {
            self.jump(self.pc.wrapping_add((word as i16 as u32) << 2));
        }
    }

    fn step(&mut self, memory: &mut [[u8; 4]]) -> Step {
        let word = u32::from_le_bytes(*memory.get(self.pc as usize / 4).ok_or(BAD_INSTRUCTION)?);
        self.spent.instructions += 1;
        self.spent.cycles += 1;
        (self.pc, self.next_pc) = (self.next_pc, self.next_pc + 4);

        let r = &mut self.thread.registers;
        r[0] = 0;
        let (t, d, shift) = (field(word, 16), field(word, 11), field(word, 6));
        let (a, b) = (r[field(word, 21)], r[t]);
        let (signed, unsigned) = (word as i16 as u32, word & 0xffff);
        match (word >> 26, word & 63) {
            (0, 0x00) => r[d] = b << shift,                           // sll
            (0, 0x02) => r[d] = b >> shift,                           // srl
            (0, 0x03) => r[d] = (b as i32 >> shift) as u32,           // sra
            (0, 0x04) => r[d] = b.wrapping_shl(a),                    // sllv
            (0, 0x06) => r[d] = b.wrapping_shr(a),                    // srlv
            (0, 0x07) => r[d] = (b as i32).wrapping_shr(a) as u32,    // srav
            (0, 0x08) => self.jump(a),                                // jr
            (0, 0x09) => self.call(d, a),                             // jalr
            (0, 0x0c) => return Err(word as i32 >> 6),                // syscall
            (0, 0x0f) => {}                                           // sync
            (0, 0x10) => r[d] = self.thread.high,                     // mfhi
            (0, 0x11) => self.thread.high = a,                        // mthi
            (0, 0x12) => r[d] = self.thread.low,                      // mflo
            (0, 0x13) => self.thread.low = a,                         // mtlo
            (0, 0x16) => r[d] = a.leading_zeros(),                    // clz, the Allegrex's own
            (0, 0x18..=0x1b) => self.multiply_or_divide(word, a, b),  // mult to divu
            (0, 0x21) => r[d] = a.wrapping_add(b),                    // addu
            (0, 0x23) => r[d] = a.wrapping_sub(b),                    // subu
            (0, 0x24) => r[d] = a & b,                                // and
            (0, 0x25) => r[d] = a | b,                                // or
            (0, 0x26) => r[d] = a ^ b,                                // xor
            (0, 0x27) => r[d] = !(a | b),                             // nor
            (0, 0x2a) => r[d] = ((a as i32) < b as i32).into(),       // slt
            (0, 0x2b) => r[d] = (a < b).into(),                       // sltu
            (0x01, _) if t == 0 => self.branch(word, (a as i32) < 0), // bltz
            (0x01, _) if t == 1 => self.branch(word, a as i32 >= 0),  // bgez
            (0x02, _) => self.jump(word << 6 >> 4),                   // j
            (0x03, _) => self.call(31, word << 6 >> 4),               // jal
            (0x04, _) => self.branch(word, a == b),                   // beq
            (0x05, _) => self.branch(word, a != b),                   // bne
            (0x06, _) => self.branch(word, a as i32 <= 0),            // blez
            (0x07, _) => self.branch(word, a as i32 > 0),             // bgtz
            (0x09, _) => r[t] = a.wrapping_add(signed),               // addiu
            (0x0a, _) => r[t] = ((a as i32) < signed as i32).into(),  // slti
            (0x0b, _) => r[t] = (a < signed).into(),                  // sltiu
            (0x0c, _) => r[t] = a & unsigned,                         // andi
            (0x0d, _) => r[t] = a | unsigned,                         // ori
            (0x0e, _) => r[t] = a ^ unsigned,                         // xori
            (0x0f, _) => r[t] = word << 16,                           // lui
            (0x11, _) => self.float(word)?,                           // cop1
            (0x20.., _) => self.access(word, a.wrapping_add(signed), memory)?,
            _ => return Err(BAD_INSTRUCTION),
        }
        Ok(())
    }

    fn call(&mut self, link: usize, to: u32) {
        self.thread.registers[link] = self.next_pc;
        self.jump(to);
    }

    fn access(&mut self, word: u32, address: u32, memory: &mut [[u8; 4]]) -> Step {
        let (address, opcode) = (address & ADDRESS_MASK, word >> 26);
        let stores = opcode & 8 != 0;
        let moved = self.data_cache.touch(address, stores);
        self.wait_for(moved);
        self.spent.cycles += if stores { 0 } else { self.cycles_of.load };

        let Thread { registers, floats, linked, .. } = &mut *self.thread;
        let (register, float) = (&mut registers[field(word, 16)], &mut floats[field(word, 16)]);
        let place = memory.get_mut(address as usize / 4).ok_or(BAD_INSTRUCTION)?;
        let (held, all) = (u32::from_le_bytes(*place), u32::MAX);
        let (low, high) = (address % 4 * 8, 24 - address % 4 * 8);
        let mut store =
            |value: u32, mask: u32| *place = (held & !mask | value & mask).to_le_bytes();
        match opcode {
            0x20 => *register = (held >> low) as i8 as u32,  // lb
            0x21 => *register = (held >> low) as i16 as u32, // lh
            0x22 => *register = *register & !(all << high) | held << high, // lwl
            0x23 => *register = held,                        // lw
            0x24 => *register = held >> low & 0xff,          // lbu
            0x25 => *register = held >> low & 0xffff,        // lhu
            0x26 => *register = *register & !(all >> low) | held >> low, // lwr
            0x28 => store(*register << low, 0xff << low),    // sb
            0x29 => store(*register << low, 0xffff << low),  // sh
            0x2a => store(*register >> high, all >> high),   // swl
            0x2b => store(*register, all),                   // sw
            0x2e => store(*register << low, all << low),     // swr
            0x30 => (*register, *linked) = (held, 1),        // ll
            0x31 => *float = f32::from_bits(held),           // lwc1
            0x38 => store(std::mem::replace(register, *linked), all * *linked), // sc
            0x39 => store(float.to_bits(), all),             // swc1
            _ => return Err(BAD_INSTRUCTION),
        }
        Ok(())
    }

    fn multiply_or_divide(&mut self, word: u32, a: u32, b: u32) {
        let [a, b] = [a, b].map(|x| if word & 1 == 0 { i64::from(x as i32) } else { x.into() });
        let (high, low, cycles) = match word & 2 {
            0 => (a.wrapping_mul(b) >> 32, a.wrapping_mul(b), self.cycles_of.multiply),
            _ if b == 0 => (a, -1, self.cycles_of.divide),
            _ => (a % b, a / b, self.cycles_of.divide),
        };
        (self.thread.high, self.thread.low) = (high as u32, low as u32);
        self.spent.cycles += cycles;
    }

    fn float(&mut self, word: u32) -> Step {
        let Thread { registers: r, floats: f, condition, .. } = &mut *self.thread;
        let (t, s, d) = (field(word, 16), field(word, 11), field(word, 6));
        let (x, y) = (f[s], f[t]);
        match (field(word, 21), word & 63) {
            (0x00, _) => r[t] = x.to_bits(),          // mfc1
            (0x04, _) => f[s] = f32::from_bits(r[t]), // mtc1
            (0x06, _) => {}                           // ctc1, which masks traps
            (0x08, _) => self.branch(word, self.thread.condition == t as u32), // bc1f, bc1t
            (0x10, 0x00) => f[d] = x + y,             // add.s
            (0x10, 0x01) => f[d] = x - y,             // sub.s
            (0x10, 0x02) => f[d] = x * y,             // mul.s
            (0x10, 0x03 | 0x04) => {
                f[d] = if word & 1 == 1 { x / y } else { x.sqrt() };
                self.spent.cycles += self.cycles_of.float_divide;
            }
            (0x10, 0x05) => f[d] = x.abs(), // abs.s
            (0x10, 0x06) => f[d] = x,       // mov.s
            (0x10, 0x07) => f[d] = -x,      // neg.s
            (0x10, 0x0d) => f[d] = f32::from_bits(x as i32 as u32), // trunc.w.s
            (0x14, 0x20) => f[d] = x.to_bits() as i32 as f32, // cvt.s.w
            // A comparison has a bit for each outcome that makes it true: less, equal, unordered.
            (0x10, 0x30..) => {
                let outcome =
                    x.partial_cmp(&y).map_or(1, |order| [4, 2, 0][(order as i8 + 1) as usize]);
                *condition = (word & outcome != 0).into();
            }
            _ => return Err(BAD_INSTRUCTION),
        }
        Ok(())
    }
}

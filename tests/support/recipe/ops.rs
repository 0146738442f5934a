//! Steps that make ops, regions and blocks.

use mlir_text::ir::{Block, Builder, InsertionPoint, Op, OpSpec, Region, Value};
use mlir_text::{Dialects, verify};

use super::{Name, Pick, Picks, Pool, generated};

generated! {
    pub enum OpStep {
        Op(Shape),
        /// An op with a region that the next steps fill, and perhaps an empty one too.
        Open(Shape, Picks, bool),
        /// Another block in the open region.
        Block(Picks),
        /// Ends the open region, with branches between its blocks.
        Close(Picks),
        /// Gives an op any value as its first operand, even a later one, if that verifies.
        Rewire(Pick, Pick),
    }

    #[derive(Copy)]
    pub struct Shape {
        name: Name,
        operands: Picks,
        results: Picks,
        properties: Picks,
        attributes: Picks,
        location: Option<Pick>,
    }
}

const DEEPEST: usize = 8;

struct Open {
    op: Op,
    region: Region,
    /// How many values were visible outside it, and at the end of its entry block.
    outside: usize,
    after_entry: Option<usize>,
}

struct Maker<'a, 'm> {
    builder: &'a mut Builder<'m>,
    pool: &'a Pool,
    visible: Vec<Value>,
    open: Vec<Open>,
}

pub(super) fn build(steps: &[OpStep], builder: &mut Builder<'_>, pool: &Pool) {
    let mut maker = Maker { builder, pool, visible: Vec::new(), open: Vec::new() };
    for step in steps {
        match *step {
            OpStep::Open(shape, arguments, spare) if maker.open.len() < DEEPEST => {
                maker.open(shape, arguments, spare)
            }
            OpStep::Op(shape) | OpStep::Open(shape, ..) => {
                let op = maker.insert(shape, Vec::new());
                maker.visible.extend(op.results(maker.builder));
            }
            OpStep::Block(arguments) => maker.next_block(arguments),
            OpStep::Close(targets) => maker.close(targets),
            OpStep::Rewire(..) => {}
        }
    }
    while !maker.open.is_empty() {
        maker.close(Picks(1, [Pick(0); 3]));
    }
    for step in steps {
        if let OpStep::Rewire(op, value) = *step {
            rewire(builder, op, value);
        }
    }
    // So that no value is made in vain.
    let named =
        pool.attributes.iter().enumerate().map(|(index, &value)| (format!("a{index}"), value));
    builder
        .insert(OpSpec::new("t.all").results(pool.types.iter().copied()).attributes(named))
        .unwrap();
}

impl Maker<'_, '_> {
    fn insert(&mut self, shape: Shape, regions: Vec<Region>) -> Op {
        let name: Vec<u8> =
            b"t.".iter().copied().chain(shape.name.bytes()).filter(|&byte| byte != 0).collect();
        let mut spec = OpSpec::new(name)
            .operands(shape.operands.from(&self.visible))
            .results(shape.results.from(&self.pool.types));
        spec = spec.regions(regions).attributes(
            ["a", "k 1", "z"].into_iter().zip(shape.attributes.from(&self.pool.attributes)),
        );
        for (key, value) in
            ["b", "a", "y"].into_iter().zip(shape.properties.from(&self.pool.attributes))
        {
            spec = spec.property(key, value);
        }
        let op = self.builder.insert(spec).unwrap();
        self.builder.set_location(op, shape.location.map(|pick| self.pool.location(pick))).unwrap();
        op
    }

    fn open(&mut self, shape: Shape, arguments: Picks, spare: bool) {
        let regions: Vec<Region> =
            (0..=u8::from(spare)).map(|_| self.builder.create_region()).collect();
        let region = regions[regions.len() - 1];
        let op = self.insert(shape, regions);
        self.open.push(Open { op, region, outside: self.visible.len(), after_entry: None });
        self.block(region, arguments);
    }

    fn next_block(&mut self, arguments: Picks) {
        let Some(open) = self.open.last_mut() else { return };
        let region = open.region;
        // Only the entry block is sure to dominate the others.
        let dominating = *open.after_entry.get_or_insert(self.visible.len());
        self.visible.truncate(dominating);
        self.block(region, arguments);
    }

    fn block(&mut self, region: Region, arguments: Picks) {
        let block = self.builder.append_block(region, &[]).unwrap();
        for pick in arguments.each() {
            let location = (pick.0 % 2 == 0).then(|| self.pool.location(pick));
            self.visible
                .push(self.builder.add_argument(block, self.pool.ty(pick), location).unwrap());
        }
        self.go_to(block);
    }

    fn close(&mut self, targets: Picks) {
        let Some(open) = self.open.pop() else { return };
        let blocks = open.region.blocks(self.builder).to_vec();
        let mut candidates = blocks[1..].to_vec();
        for &block in blocks.iter().filter(|_| blocks.len() > 1) {
            self.go_to(block);
            self.builder
                .insert(OpSpec::new("t.branch").successors(targets.from(&candidates)))
                .unwrap();
            candidates.rotate_left(1);
        }
        self.visible.truncate(open.outside);
        self.visible.extend(open.op.results(self.builder));
        self.go_to(open.op.parent_block(self.builder).unwrap());
    }

    fn go_to(&mut self, block: Block) {
        self.builder.set_insertion_point(InsertionPoint::End(block)).unwrap();
    }
}

fn rewire(builder: &mut Builder<'_>, op: Pick, value: Pick) {
    let users: Vec<Op> = builder.walk().filter(|op| !op.operands(builder).is_empty()).collect();
    let values: Vec<Value> = builder.walk().flat_map(|op| op.results(builder)).collect();
    let Some((op, value)) = op.from(&users).zip(value.from(&values)) else { return };
    let old = op.operands(builder)[0];
    builder.set_operand(op, 0, value).unwrap();
    if verify(builder, &Dialects::default()).is_err() {
        builder.set_operand(op, 0, old).unwrap();
    }
}

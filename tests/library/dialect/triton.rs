//! The parameters of Triton's types and layouts. The spellings are those that Triton 3.9 prints.

use mlir_text::dialect::Parameter::{self, Integer, List, Word};
use mlir_text::{Dialects, Module, Parser};

fn numbers(items: &[i64]) -> Parameter {
    List(items.iter().copied().map(Integer).collect())
}

fn spelled(value: &str) -> String {
    let mut module = Module::new();
    let value = Parser::new().parse_attribute(&mut module, value).unwrap();
    value.to_text(&module).unwrap().to_string()
}

#[test]
fn a_value_has_triton_s_spelling() {
    for (written, printed) in [
        (
            "#ttg.blocked<{order=[0],sizePerThread=[1],threadsPerWarp=[32],warpsPerCTA=[4],CGALayout=[]}>",
            "#ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>",
        ),
        (
            "#ttg.nvidia_mma<{versionMajor=2,versionMinor=0,warpsPerCTA=[4,1],instrShape=[16,8],CGALayout=[[1,0]]}>",
            "#ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[1, 0]], instrShape = [16, 8]}>",
        ),
        ("#ttg.dot_op<{kWidth=0,parent=#t.p,opIdx=1}>", "#ttg.dot_op<{opIdx = 1, parent = #t.p}>"),
        (
            "#ttg.linear<{block=[],register=[[1]],lane=[[2],[4]],warp=[]}>",
            "#ttg.linear<{register = [[1]], lane = [[2], [4]], warp = [], block = []}>",
        ),
        (
            "#ttg.shared_linear<{offset=[[1],[2]],block=[]},alignment=16>",
            "#ttg.shared_linear<{offset = [[1], [2]]}, alignment = 16>",
        ),
        (
            "#ttng.tensor_memory_encoding<blockN=64,blockM=128,colStride=1,twoCTAs=false>",
            "#ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1>",
        ),
        ("!ttg.memdesc<4 x 8 x f16,#t.e,#t.s>", "!ttg.memdesc<4x8xf16, #t.e, #t.s>"),
        ("!ttg.memdesc<8xf16,#t.e,#t.s,2x8>", "!ttg.memdesc<8xf16, #t.e, #t.s, 2x8>"),
        ("!ttg.memdesc<8xf16,#t.e,#t.s,mutable>", "!ttg.memdesc<8xf16, #t.e, #t.s, mutable>"),
    ] {
        assert_eq!(spelled(written), printed);
    }
}

#[test]
fn what_another_release_writes_is_kept() {
    for value in [
        "!ttg.memdesc<?x8xf16,#t.e,#t.s>",
        "#ttg.swizzled_shared<{vec=1, perPhase=1, maxPhase=1, order=[0], CTAsPerCGA=[1]}>",
    ] {
        assert_eq!(spelled(value), value);
    }
}

#[test]
fn parameters_have_the_names_of_triton_s_td_files() {
    let (mut module, dialects, parser) = (Module::new(), Dialects::default(), Parser::new());
    let layout = "#ttg.swizzled_shared<{vec = 8, perPhase = 1, maxPhase = 4, order = [1, 0]}>";
    let text =
        format!("!ttg.memdesc<4x8x!tt.ptr<f16>, {layout}, #ttg.shared_memory, mutable, 2x4x8>");
    let memory = parser.parse_type(&mut module, text).unwrap();
    let half = parser.parse_type(&mut module, "f16").unwrap();
    let of_memory = |name| memory.parameter(&module, &dialects, name).unwrap();
    assert_eq!(of_memory("shape"), numbers(&[4, 8]));
    assert_eq!(of_memory("allocShape"), numbers(&[2, 4, 8]));
    assert_eq!(of_memory("mutableMemory"), Word("mutable".into()));
    let (Parameter::Type(pointer), Parameter::Attribute(layout)) =
        (of_memory("elementType"), of_memory("encoding"))
    else {
        panic!("expected a type and an attribute");
    };
    assert_eq!(pointer.parameter(&module, &dialects, "pointeeType"), Some(Parameter::Type(half)));
    assert_eq!(layout.parameter(&module, &dialects, "order"), Some(numbers(&[1, 0])));
}

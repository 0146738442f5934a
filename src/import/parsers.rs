//! What the `.td` files of some upstream ops leave to C++.

use crate::import::KnownParser;

macro_rules! tosa {
    ($ops:literal, $property:literal) => {
        KnownParser {
            ops: $ops,
            properties: None,
            fields: concat!(
                "format operands `` custom<tosa.attributes>($",
                $property,
                ", \"",
                $property,
                "\") `:` functional-type(operands, results)"
            ),
        }
    };
}

pub(crate) const KNOWN_PARSERS: &[KnownParser] = &[
    KnownParser {
        ops: "async.runtime.load",
        properties: None,
        fields: "type result = first-parameter(storage)",
    },
    KnownParser {
        ops: "async.runtime.store",
        properties: None,
        fields: "type value = first-parameter(storage)",
    },
    KnownParser {
        ops: "emitc.if",
        properties: Some(""),
        fields: "format $condition $thenRegion (`else` $elseRegion^)? attr-dict",
    },
    KnownParser {
        ops: "emitc.include",
        properties: Some("include is_standard_include"),
        fields: "format ` ` (`<` $include `>` $is_standard_include^) : ($include)?",
    },
    KnownParser {
        ops: "gpu.func",
        properties: Some(
            "function_type arg_attrs res_attrs workgroup_attrib_attrs private_attrib_attrs \
             known_block_size known_grid_size known_cluster_size",
        ),
        fields: "format custom<gpu.func>($body)",
    },
    KnownParser {
        ops: "gpu.launch",
        properties: Some("module function"),
        fields: "format custom<AsyncDependencies>(type($asyncToken), $asyncDependencies) \
             custom<gpu.launch>($gridSizeX, $gridSizeY, $gridSizeZ, $blockSizeX, $blockSizeY, \
             $blockSizeZ, $clusterSizeX, $clusterSizeY, $clusterSizeZ, $dynamicSharedMemorySize, \
             $module, $function, $body) attr-dict",
    },
    KnownParser {
        ops: "gpu.warp_execute_on_lane_0",
        properties: Some("warp_size"),
        fields: "format `(` $laneid `)` `` `[` $warp_size `]` \
             (`args` `(` $args^ `:` type($args) `)`)? `` custom<ArrowList>($results) \
             $warpRegion attr-dict",
    },
    KnownParser { ops: "pdl.pattern pdl.rewrite", properties: None, fields: "default-dialect pdl" },
    KnownParser {
        ops: "shape.assuming",
        properties: Some(""),
        fields: "format $witness `` custom<ArrowList>($results) $doRegion attr-dict",
    },
    KnownParser {
        ops: "spirv.AtomicAnd spirv.AtomicExchange spirv.AtomicIAdd spirv.AtomicISub spirv.AtomicOr \
             spirv.AtomicSMax spirv.AtomicSMin spirv.AtomicUMax spirv.AtomicUMin spirv.AtomicXor \
             spirv.EXT.AtomicFAdd",
        properties: None,
        fields: "type result = first-parameter(pointer)\n  same result value",
    },
    KnownParser {
        ops: "spirv.AtomicCompareExchange spirv.AtomicCompareExchangeWeak",
        properties: None,
        fields: "type result = first-parameter(pointer)\n  same result value comparator",
    },
    KnownParser {
        ops: "spirv.AtomicIDecrement spirv.AtomicIIncrement",
        properties: None,
        fields: "type result = first-parameter(pointer)",
    },
    KnownParser {
        ops: "spirv.Constant",
        properties: Some("value"),
        fields: "format custom<spirv.Constant>($value, type($constant))",
    },
    KnownParser {
        ops: "spirv.GL.FClamp spirv.GL.Fma spirv.GL.SClamp spirv.GL.UClamp",
        properties: Some(""),
        fields: "same x y z result\n  format operands attr-dict `:` type($result)",
    },
    tosa!(
        "tosa.argmax tosa.clamp tosa.max_pool2d tosa.maximum tosa.minimum tosa.reduce_max tosa.reduce_min",
        "nan_mode"
    ),
    tosa!("tosa.apply_scale tosa.rescale", "rounding_mode"),
    tosa!(
        "tosa.cast_from_block_scaled tosa.cast_to_block_scaled tosa.matmul_t_block_scaled",
        "block_size"
    ),
    tosa!("tosa.resize", "mode"),
];

//! Building a function, whose type follows from its body.

use crate::ir::{Builder, Op, OpSpec, Type, Value};
use crate::syntax::Error;

impl Builder<'_> {
    /// Inserts a `func.func`. `body` gets its arguments, inserts its ops, and gives back the values
    /// that it returns.
    pub fn build_function(
        &mut self,
        name: impl AsRef<[u8]>,
        inputs: &[Type],
        body: impl FnOnce(&mut Self, &[Value]) -> Result<Vec<Value>, Error>,
    ) -> Result<Op, Error> {
        let mut results = Vec::new();
        let region = self.build_region(inputs, |builder, arguments| {
            let returned =
                OpSpec::new("func.return").operands(body(builder, arguments)?).insert(builder)?;
            results.extend(returned.operands(builder).iter().map(|value| value.ty(builder)));
            Ok(())
        })?;
        let ty = self.function_type(inputs, &results)?;
        OpSpec::new("func.func")
            .property("sym_name", self.string_attribute(name))
            .property("function_type", self.type_attribute(ty)?)
            .regions([region])
            .insert(self)
    }
}

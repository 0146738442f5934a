//! The compiler's errors.

use mlir_text::Position;

pub type Result<T> = std::result::Result<T, Diagnostic>;

#[derive(Debug)]
pub struct Diagnostic {
    position: Option<Position>,
    message: String,
}

pub fn error(position: Position, message: impl Into<String>) -> Diagnostic {
    Diagnostic { position: Some(position), message: message.into() }
}

impl Diagnostic {
    /// The line to show, in the form that editors understand.
    pub fn in_file(&self, file: &str) -> String {
        match self.position {
            Some(position) => format!("{file}:{position}: error: {}", self.message),
            None => format!("{file}: error: {}", self.message),
        }
    }
}

impl From<mlir_text::Error> for Diagnostic {
    fn from(error: mlir_text::Error) -> Self {
        Self { position: error.position(), message: error.message().into() }
    }
}

impl From<std::io::Error> for Diagnostic {
    fn from(error: std::io::Error) -> Self {
        Self { position: None, message: error.to_string() }
    }
}

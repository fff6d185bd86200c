//! Enums whose variants are words in files, flags and JSON.

/// Declares such an enum, each variant as `Name = "word"`. The first is the default.
macro_rules! words {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(bevy::reflect::Reflect, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub enum $name { $($(#[$doc])* #[serde(rename = $word)] $variant,)+ }

        #[allow(dead_code, reason = "few enums need all three")]
        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];
            pub(crate) const NAMES: &[&str] = &[$($word),+];

            pub(crate) fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::text::Error;

            fn from_str(text: &str) -> $crate::text::Result<Self> {
                Ok(Self::ALL[$crate::data::names::choose("value", text, Self::NAMES)?])
            }
        }
    };
}
pub(crate) use words;

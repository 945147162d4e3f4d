//! The C mathematics that QuickJS calls, from the `libm` crate.

macro_rules! export {
    ($($name:ident($($argument:ident: $type:ty),*))*) => {$(
        // SAFETY: there is no other C library to define these names.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),*) -> f64 {
            libm::$name($($argument),*)
        }
    )*};
}

macro_rules! export_unary {
    ($($name:ident)*) => { export!($($name(x: f64))*); };
}

macro_rules! export_binary {
    ($($name:ident)*) => { export!($($name(x: f64, y: f64))*); };
}

export_unary!(acos acosh asin asinh atan atanh cbrt ceil cos cosh exp expm1 fabs floor);
export_unary!(log log10 log1p log2 rint round sin sinh sqrt tan tanh trunc);
export_binary!(atan2 copysign fmax fmin fmod hypot pow);
export!(scalbn(x: f64, exponent: i32));

// SAFETY: as above.
#[unsafe(no_mangle)]
extern "C" fn frexp(x: f64, exponent: &mut i32) -> f64 {
    let fraction;
    (fraction, *exponent) = libm::frexp(x);
    fraction
}

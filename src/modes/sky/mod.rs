pub mod rules;
pub mod view;

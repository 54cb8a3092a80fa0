pub mod bench;
pub mod menus;
pub mod rules;
pub mod view;

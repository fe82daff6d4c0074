mod crashes;
mod formats;
mod kills;
mod pasted;

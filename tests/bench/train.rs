//! Trains the engine's network from nothing, and writes `assets/network.bin` after each generation.

fn main() {
    tete_a_tete::internal::train(|progress, weights| {
        println!("{progress}");
        std::fs::write("assets/network.bin", weights)
            .expect("run this from the project's top folder");
    });
}

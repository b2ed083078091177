fn main() {
    println!("{}", greeting("@NAME@"));
}

fn greeting(name: &str) -> String {
    format!("Hello from {name}!")
}

#[test]
fn the_greeting_has_the_name() {
    assert_eq!(greeting("Rust"), "Hello from Rust!");
}

fn main() -> std::process::ExitCode {
    faceoff::main()
}

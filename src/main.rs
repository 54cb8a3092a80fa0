fn main() -> std::process::ExitCode {
    onikiri::desktop_main()
}

"""How much of a rate limit a run uses, and how often it is refused, when the server states no limit."""

from serving import make_parser, serving, warm_up


def main() -> None:
    parser = make_parser(__doc__, dialogues=64)
    parser.add_argument("--limit", type=int, default=50, help="calls a second")
    parser.add_argument("--concurrency", type=int, default=64)
    options = parser.parse_intermixed_args()
    flags = (f"--rate-limit={options.limit}", "--latency=0.1")

    warm_up(options.overrides)
    with serving(*flags) as server:
        ours, lengths = server.load_by_rectalk(options.overrides, options.dialogues, options.concurrency)
    with serving(*flags) as server:
        plain = server.load_by_plain_loop(lengths, options.concurrency)

    print(f"{options.limit} calls a second. Target: 85% used, with at most 0.15 refusals a served call.")
    for name, load in (("rectalk", ours), ("ChatOpenAI with retries", plain)):
        print(
            f"{name:24} {load.served / (options.limit * load.seconds):6.1%} used, "
            f"{load.rate_limited / load.served:.3f} refusals a served call: "
            f"{load.served:,} calls in {load.seconds:.1f} s"
        )


if __name__ == "__main__":
    main()

"""How much of a rate limit a run uses, and how often it is refused, when the server states no limit."""

from serving import load_both_ways, make_parser


def main() -> None:
    parser = make_parser(__doc__, dialogues=64)
    parser.add_argument("--limit", type=int, default=50, help="calls a second")
    parser.add_argument("--concurrency", type=int, default=64)
    options = parser.parse_intermixed_args()
    flags = (f"--rate-limit={options.limit}", "--latency=0.1")
    ours, plain = load_both_ways(options, options.concurrency, flags)

    print(f"{options.limit} calls a second. Target: 85% used, with at most 0.15 refusals a served call.")
    for name, load in (("rectalk", ours), ("ChatOpenAI with retries", plain)):
        print(
            f"{name:24} {load.served / (options.limit * load.seconds):6.1%} used, "
            f"{load.rate_limited / load.served:.3f} refusals a served call: "
            f"{load.served:,} calls in {load.seconds:.1f} s"
        )


if __name__ == "__main__":
    main()

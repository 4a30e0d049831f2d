"""The share of a server's slots that a run keeps busy, from its first call to its last reply."""

from serving import load_both_ways, make_parser


def main() -> None:
    parser = make_parser(__doc__, dialogues=256)
    parser.add_argument("--slots", type=int, default=64)
    parser.add_argument("--latency", type=float, default=0.5, help="seconds a call")
    options = parser.parse_intermixed_args()
    flags = (f"--slots={options.slots}", f"--latency={options.latency}")
    ours, plain = load_both_ways(options, options.slots, flags)

    print(f"{options.slots} slots, {options.latency} s a call. Target: 95% busy.")
    for name, load in (("rectalk", ours), ("ChatOpenAI, a dialogue a slot", plain)):
        print(
            f"{name:30} {load.busy_seconds / (options.slots * load.seconds):6.1%}: {load.served:,} calls "
            f"in {load.seconds:.1f} s ({load.client_seconds:.1f} s with start-up)"
        )


if __name__ == "__main__":
    main()

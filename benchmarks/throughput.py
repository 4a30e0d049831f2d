"""Calls a second against a server so fast that the client is the limit. rectalk's start-up is counted."""

from serving import load_both_ways, make_parser


def main() -> None:
    parser = make_parser(__doc__, dialogues=512)
    parser.add_argument("--slots", type=int, default=512)
    parser.add_argument("--latency", type=float, default=0.1, help="seconds a call")
    parser.add_argument("--plain-turns", type=int, default=6, help="calls in each chat of the baseline")
    options = parser.parse_intermixed_args()
    flags = (f"--slots={options.slots}", f"--latency={options.latency}")
    ours, plain = load_both_ways(options, options.slots, flags, options.plain_turns)

    print(f"{options.slots} slots, {options.latency} s a call, {options.dialogues} dialogues, checks=none.")
    rates = []
    for name, load in (("rectalk", ours), ("ChatOpenAI", plain)):
        rates.append(load.served / load.client_seconds)
        print(
            f"{name:11} {rates[-1]:6,.0f} calls a second: {load.served:,} in {load.client_seconds:.1f} s, "
            f"{1000 * load.client_cpu_seconds / load.served:.2f} ms of processor time each"
        )
    by_cpu = (plain.client_cpu_seconds / plain.served) / (ours.client_cpu_seconds / ours.served)
    print(f"Ratio {rates[0] / rates[1]:.2f} ({by_cpu:.2f} by processor time). Target: at least 2.")


if __name__ == "__main__":
    main()

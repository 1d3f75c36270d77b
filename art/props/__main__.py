from art.props import autumn, beasts, birds, borders, flowers, furniture, hothouse, spring, summer, tools, trees, winter


def main() -> None:
    for group in (autumn, beasts, birds, borders, flowers, furniture, hothouse, spring, summer, tools, trees, winter):
        group.paint()


if __name__ == "__main__":
    main()

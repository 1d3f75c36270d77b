from art.palette import Palette
from art.vet import acts, blur, gear


def main() -> None:
    palette = Palette()
    palette.save("vet_fly", *acts.fly(palette))
    palette.save("vet_lob", *acts.lob(palette))
    palette.save("vet_ready", *acts.ready(palette))
    palette.save("vet_swoop", *blur.swoop(palette))
    palette.save("vet_hit", *blur.hit(palette))
    palette.save("vet_fall", *blur.fall(palette))
    palette.save("vet_brolly", *gear.brollies(palette))
    palette.save("vet_net", *gear.thrown_nets(palette))


if __name__ == "__main__":
    main()

target_sources(boardgames PRIVATE
    format.c
    game.c
    save.c
    solver/beam/beam.c
    solver/credit.c
    solver/first_line/greedy.c
    solver/first_line/sweep.c
    solver/proof/fit.c
    solver/proof/floor.c
    solver/proof/packing.c
    solver/proof/proof.c
    solver/proof/set.c
    solver/proof/side.c
    solver/solution.c
    solver/solver.c
    sow.c
    ../core/helper.c)

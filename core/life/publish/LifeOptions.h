#pragma once

#include "core/life/Pattern.h"
#include "core/life/formats/Common.h"
#include "core/publish/Options.h"

#include <variant>

namespace stonecell {

/// Which part of a pattern is shown, and how it moves.
struct LifeOptions
{
    struct Still
    {};
    struct Shrunk
    {};
    struct Strip
    {
        int generations = 1;
    };
    struct Loop
    {
        std::optional<int> frames; ///< by default, one period
    };
    struct Player
    {};

    enum class Crop { Usual, Tight, WholeGrid, Selection, Area };

    life::GivenRule rule;
    Crop crop = Crop::Usual;
    life::BigRect area;
    std::variant<Still, Shrunk, Strip, Loop, Player> motion;
    std::optional<int> delay; ///< in milliseconds
    bool identifies = false;
    std::optional<qint64> memoryBytes;

    template<typename... Motions>
    bool is() const
    {
        return (std::holds_alternative<Motions>(motion) || ...);
    }
    /// A selection runs alone, but an area is a window on cells that run among others.
    bool isWindow() const { return crop == Crop::Area; }
    /// The part of the area that lies on the grid, if an area is named.
    Result<std::optional<life::BigRect>> areaOn(const life::Pattern &pattern) const;
};

QList<Option> lifeOptionTable();

/// Refuses an option that another would leave without effect.
Result<void> checkLifeOptions(const Options &options);

} // namespace stonecell

#pragma once

#include "core/life/rules/LargerThanLife.h"
#include "core/life/rules/RuleFile.h"
#include "core/life/rules/VonNeumann.h"

// The families of rules.

namespace stonecell::life {

/// One of Wolfram's rules for a row of cells. Each generation adds a row below.
struct Elementary
{
    int number = 0;
    TwoStateRule base;

    bool operator==(const Elementary &) const = default;
};

/// A cell of state 1 that does not survive goes through the higher states, and only then can be born again.
struct Generations
{
    TwoStateRule base;
    int states = 3;

    bool operator==(const Generations &) const = default;
};

/// The odd states are alive. The others, and which odd one it is, tell where life has been and what has been marked.
struct History
{
    static constexpr State boundary = 6;

    TwoStateRule base;
    bool isSuper = false;

    bool operator==(const History &) const = default;
};

struct WireWorld
{
    bool operator==(const WireWorld &) const = default;
};

struct FromFile
{
    std::shared_ptr<const RuleFile> file;

    bool operator==(const FromFile &other) const { return file == other.file || *file == *other.file; }
};

/// A rule of any family.
class Rule
{
public:
    using Family =
        std::variant<TwoStateRule, Elementary, Generations, History, WireWorld, VonNeumann, LargerThanLife, FromFile>;

    Rule() = default;
    template<typename One>
        requires std::is_convertible_v<One, Family>
    Rule(One family) : m_family(std::move(family))
    {}

    const Family &family() const { return m_family; }
    /// Null if it is of another family.
    template<typename One>
    const One *as() const
    {
        return std::get_if<One>(&m_family);
    }
    /// What decides births and deaths, in the families that are built on such a rule.
    const TwoStateRule *base() const;
    /// The same, if it is all that there is to the rule.
    const TwoStateRule *twoState() const { return stateCount() == 2 ? base() : nullptr; }

    int stateCount() const;
    int range() const { return as<LargerThanLife>() ? as<LargerThanLife>()->range : 1; }
    bool isHexagonal() const;
    bool blinks() const { return base() && base()->blinks(); }
    bool isAlive(State state) const;

    // These two are for a range of 1. Under B0 they speak of the stored cells.
    Neighbours heeded() const;
    State next(const Surroundings &now, bool isOddGeneration = false) const;

    /// One for each state, from 0. None if a theme's own colours for life and death will do.
    QList<Color> colors() const;
    /// It may be empty.
    QString nameOf(State state) const;

    bool operator==(const Rule &) const = default;

private:
    Family m_family;
};

/// The cells as another rule can hold them. States stay where they mean the same or cannot be compared; otherwise only
/// life remains.
CellPlanes converted(const CellPlanes &cells, const Rule &from, const Rule &to);

} // namespace stonecell::life

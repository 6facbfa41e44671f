#pragma once

#include "core/go/Figures.h"
#include "core/publish/Options.h"

namespace stonecell {

/// Which diagrams are made of a record, and what kind of page they form.
struct GoOptions
{
    /// Without numbers.
    struct Position
    {
        std::optional<int> afterMoves; ///< by default, all
    };
    struct Moves
    {
        int first = 1;
        int last = std::numeric_limits<int>::max();
    };
    struct Figures
    {
        int length = 0; ///< in moves; by default they are the record's own
    };

    /// Diagram and Article are the window's. Usual is an article, but in the window the editor's own diagram.
    enum class Page { Usual, Diagram, Article, Problem, Replay };

    std::variant<std::monostate, Position, Moves, Figures> selection;
    Page page = Page::Usual;
    bool hasVariations = false;
    bool isScripted = false;
    bool hasCommentary = true;
    bool isCurrentGameOnly = false;
    std::optional<int> firstNumber;
    bool wrapsNumbers = false;

    // Points are kept by name, since their rows are counted from the bottom of each game's own board.
    go::Crop::Kind crop = go::Crop::Kind::OwnView;
    QString cropFrom;
    QString cropTo;
    QString tile;

    template<typename Selection>
    const Selection *selected() const
    {
        return std::get_if<Selection>(&selection);
    }
    int figureLength() const { return selected<Figures>() ? selected<Figures>()->length : 0; }
    Result<go::Crop> cropOn(QRect board) const;
};

QList<Option> goOptionTable();

/// Refuses an option that another would leave without effect.
Result<void> checkGoOptions(const Options &options);

} // namespace stonecell

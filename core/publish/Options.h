#pragma once

#include "core/base/Diagnostic.h"
#include "core/language/Language.h"

#include <QMap>

#include <any>
#include <optional>

// What a user can ask of an export, and what an output can do.

namespace stonecell {

/// Options as a user spells them, on the command line, after a fence or in the Publish panel: each name without its
/// dashes, and its value. They are parsed once the board and the output are known.
using GivenOptions = QMap<QString, QString>;

/// A format declares these, and an option applies where one that it needs is declared.
enum class Ability {
    Drawing = 1 << 0,
    Description = 1 << 1, ///< It tells in words what is shown.
    Facts = 1 << 2,       ///< as `info` does
    Figures = 1 << 3,     ///< It is a notation of chosen figures, rather than of a whole document.
    Everything = 1 << 4,  ///< It holds all of a document, so that Save can write it.
    Several = 1 << 5,     ///< The outputs of several boards can follow one another in one file.
    Prose = 1 << 6,       ///< a title and commentary
    Loops = 1 << 7,
    Controls = 1 << 8, ///< with which a reader steps or plays
    Caption = 1 << 9,
    Coordinates = 1 << 10,
    Theme = 1 << 11,
    DarkTheme = 1 << 12,
    CellSize = 1 << 13,
    Fragment = 1 << 14,
    Stylesheet = 1 << 15,
    Paper = 1 << 16,
    Assets = 1 << 17,
    Words = 1 << 18,   ///< It has words of ours, or remembers their language.
    Running = 1 << 19, ///< as `evolve` does
};
Q_DECLARE_FLAGS(Abilities, Ability)

enum class Paper { A4, Letter };

/// The given options that apply to one board and one output.
struct Options
{
    QString format;        ///< of the input; by default its content decides
    QString encoding;      ///< likewise
    int index = 0;         ///< of the game or diagram within the input, from 1; by default all
    QString allowedFolder; ///< to which the links of a post may lead, beside its own

    QString theme;                    ///< a name or a path; by default the document's own
    QString darkTheme;                ///< for those readers of a web page who prefer dark colours
    int cellSize = 0;                 ///< in pixels; by default the theme's
    std::optional<Language> language; ///< of the words that we add; by default the document's own
    std::optional<bool> coordinates;
    std::optional<QString> caption;
    bool isFragment = false;
    bool hasAssets = false;   ///< a whole page, with the files that its format needs beside it
    bool hasProse = true;     ///< The output has room for a title and commentary, and is not figures alone.
    bool hasControls = false; ///< Its reader can step, try and play.
    Paper paper = Paper::A4;
    int figuresPerPage = 0;  ///< on paper; by default, as many as suit the content
    int printedCellSize = 0; ///< in millimetres; by default, whatever fills the paper
    int pictureSide = 0;     ///< in pixels: what a board's longer side should come to, unless a cell size is given

    std::any board;     ///< the board's own struct, such as GoOptions, unless it is all defaults
    GivenOptions given; ///< all of the above as they were spelt, for a post to hand on to its blocks

    template<typename Own>
    const Own &of() const
    {
        static const Own defaults;
        return board.has_value() ? std::any_cast<const Own &>(board) : defaults;
    }
};

/// One row of the table from which the parser, the help and the man page come.
struct Option
{
    using Store = std::function<Result<void>(Options &, const QString &value)>;

    QString name;
    QString valueName;                        ///< empty for a switch
    QString help;                             ///< empty for one that only the window gives
    QString syntax = u".*"_s;                 ///< a regular expression for the whole value
    Store store;                              ///< missing for one that a command reads itself
    Abilities needs;                          ///< any one of them; with none, it always applies
    QString exclusiveGroup;                   ///< At most one option of a group can be given.
    std::optional<std::pair<int, int>> range; ///< of a number
    QString shortName;
    QString companion; ///< another option, without which it cannot apply

    bool accepts(const QString &value) const;
};

inline Option switchOption(const QString &name, const QString &help, const Option::Store &store, Abilities needs = {},
                           const QString &group = {})
{
    return {name, {}, help, {}, store, needs, group};
}

inline Option numberOption(const QString &name, const QString &valueName, std::pair<int, int> range,
                           const QString &help, const Option::Store &store, Abilities needs, const QString &group = {})
{
    return {name, valueName, help, uR"(\d{1,9})"_s, store, needs, group, range};
}

/// Makes an Option::Store of a function that takes a board's own struct, and perhaps the value.
template<typename Own, typename Function>
Option::Store storeIn(Function function)
{
    return [function](Options &options, [[maybe_unused]] const QString &value) -> Result<void> {
        Own &own = options.board.has_value() ? std::any_cast<Own &>(options.board) : options.board.emplace<Own>();
        if constexpr (std::is_invocable_v<Function, Own &>)
            function(own);
        else if constexpr (std::is_void_v<decltype(function(own, value))>)
            function(own, value);
        else
            return function(own, value);
        return {};
    };
}

} // namespace stonecell

// Within the namespace, these would hide Qt's own for key combinations.
Q_DECLARE_OPERATORS_FOR_FLAGS(stonecell::Abilities)

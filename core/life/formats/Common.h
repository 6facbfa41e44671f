#pragma once

#include "core/life/FlatPlanes.h"
#include "core/life/Pattern.h"

// What the readers and writers of patterns share.

namespace stonecell::life {

struct GivenRule
{
    QString replacement; ///< for a file's own rule, even one that is not supported
    RuleSources sources;
};

/// Refuses more than limits::lifeBlocks.
Result<void> checkSize(const Cells &cells, Location location);

/// The pattern's cells, counted from the top left of their bounds. The error names the format and a way forward.
Result<FlatPlanes> flatStates(const Pattern &pattern, const QString &format);
/// The same for a format that has only life and death.
Result<Cells> flatCells(const Pattern &pattern, const QString &format);

/// The text of the pattern's rule file if a reader would not find that anywhere else, and otherwise nothing.
QString ruleFileToKeep(const Pattern &pattern);

/// Whether the top left of the cells is a position that can be read from a header.
bool hasWritablePosition(const BigRect &bounds);
/// Refuses a text that is too long to be read again.
Result<QByteArray> withinFileLimit(QByteArray text, const QString &format);

/// Whether the line starts with "#" and the letter as a tag, and not as the first letter of a word.
bool hasTag(const QString &line, QChar letter);
/// The text of a comment, without a tag such as "#C". One space parts them; any more are the text's own indentation.
QString afterTag(const QString &line);
/// Whether it is a line such as "#R 23/3".
bool isRuleLine(const QString &line);
/// One tagged line for each line of the text, so that no part of it can pass for a header or for cells.
QString taggedLines(const QString &tag, const QString &text);

/// For formats that have comments but no place for a name, an author, a rule and so on. Those travel as "Name: Glider",
/// which other programs show but do not act on.
namespace labelled {

enum Fact {
    Name = 1,
    Author = 2,
    Generation = 4,
    RuleText = 8,
    GridText = 16,
    Position = 32,
    Theme = 64,
    LanguageCode = 128
};

/// Those of the facts that are worth stating, and then the pattern's own comments.
QStringList commentsOf(const Pattern &pattern, int facts);
/// Warns of those of the facts without which another program would run the pattern differently.
void warnOf(const Pattern &pattern, int facts, const QString &format, Warnings &warnings);

} // namespace labelled

/// A pattern while it is being read.
struct Draft
{
    const GivenRule &givenRule;
    Warnings &warnings;
    int awaitedFacts = 0; ///< Only these labelled comments are taken as such.

    Pattern pattern;
    QString ruleText;
    Location ruleLocation;
    QString gridText;
    std::optional<BigPoint> position;
    QString ruleFile;                       ///< its text, if it lies within the pattern's
    int stateCount = 2;                     ///< that the file can have, once the rule is adopted
    std::optional<RuleAndGrid> replacement; ///< the given rule, likewise

    void noteRule(const QString &text, Location location);
    void readComment(const QString &comment, Location location);
    /// The same for a line that starts with "#", where "#N", "#O" and "#R" give the name, the author and the rule.
    void readTagged(const QString &line, Location location);

    /// Gives the pattern the rule that its file names, and the grid that it will run on.
    Result<void> adoptRule();
    /// The last step of every reader, which applies the user's rule. It warns if the cells had to be moved onto a grid
    /// that
    /// the user did not choose.
    Result<Pattern> placedOnGrid();
};

} // namespace stonecell::life

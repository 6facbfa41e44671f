#include "core/go/Description.h"

#include "core/base/Strings.h"

#include <QVarLengthArray>

#include <array>
#include <string>

namespace stonecell::go {
namespace {

/// A sentence that lists things, and is left out if there are none.
class Listing
{
public:
    Listing(QString sentence, QString separator) : m_sentence(std::move(sentence)), m_separator(std::move(separator)) {}

    /// An item may come in pieces.
    template<typename... Pieces>
    void add(const Pieces &...pieces)
    {
        if (!m_items.isEmpty())
            append(m_separator);
        (append(pieces), ...);
    }
    QString after(const QString &space) const
    {
        return m_items.isEmpty() ? QString()
                                 : QString(space + m_sentence.arg(QStringView(m_items.constData(), m_items.size())));
    }

private:
    void append(QStringView piece) { m_items.append(piece.data(), piece.size()); }

    QString m_sentence;
    QString m_separator;
    QVarLengthArray<QChar, 1024> m_items; ///< It takes short pieces several times faster than a QString.
};

/// A tile stands in a sentence, where a few words must do: "black 3", "triangle on white stone".
QString describeTile(const Intersection &point, const Language &say)
{
    const bool isBlack = point.stone == Stone::Black;
    if (point.number)
        return (isBlack ? say("black %1|a numbered stone") : say("white %1|a numbered stone")).arg(*point.number);
    QString markup = markupNames(point, say).join(say(" and |between marks"));
    if (point.stone != Stone::None && markup.isEmpty())
        return isBlack ? say("black stone") : say("white stone");
    if (point.stone != Stone::None)
        return (isBlack ? say("%1 on black stone") : say("%1 on white stone")).arg(markup);
    if (!markup.isEmpty())
        return markup;
    return point.isStar ? say("star point") : say("empty point");
}

QString markInWords(Mark mark, const Language &say)
{
    switch (mark) {
    case Mark::Triangle:
        return say("triangle");
    case Mark::Square:
        return say("square");
    case Mark::Circle:
        return say("circle");
    case Mark::Cross:
        return say("X|the mark");
    default:
        return say("highlight");
    }
}

/// The words around "%1" and "%2", since arg() would look for those again at every move.
struct Phrase
{
    explicit Phrase(const QString &words)
    {
        const qsizetype one = words.indexOf(u"%1");
        const qsizetype two = words.indexOf(u"%2");
        const auto [first, second] = std::minmax(one, two);
        before = words.left(first);
        between = words.mid(first + 2, second - first - 2);
        after = words.mid(second + 2);
        isSwapped = two < one;
    }

    QString before;
    QString between;
    QString after;
    bool isSwapped = false;
};

Listing listMoves(const Diagram &diagram, QList<QPoint> numbered, const Language &say)
{
    std::ranges::stable_sort(numbered, {}, [&diagram](QPoint at) { return *diagram.at(at).number; });
    const Phrase black(say("%1 black %2|a move's number and point"));
    const Phrase white(say("%1 white %2|a move's number and point"));
    Listing moves(say("Moves: %1."), say.semicolon());
    for (const QPoint at : std::as_const(numbered)) {
        const Intersection &point = diagram.at(at);
        const Phrase &phrase = point.stone == Stone::Black ? black : white;
        const std::string digits = std::to_string(*point.number); // QString::number() would allocate.
        const std::u16string number(digits.begin(), digits.end());
        const QString name = diagram.nameOf(at);
        const std::array<QStringView, 2> values{number, name};
        moves.add(phrase.before, values[phrase.isSwapped], phrase.between, values[!phrase.isSwapped], phrase.after);
    }
    return moves;
}

} // namespace

QStringList markupNames(const Intersection &point, const Language &say)
{
    QStringList names;
    if (point.mark != Mark::None)
        names.append(markInWords(point.mark, say));
    if (!point.label.isEmpty())
        names.append((point.label.size() == 1 && point.label[0].isLetter() ? say("letter %1") : say("label %1"))
                         .arg(point.label));
    if (!point.tileCode.isEmpty())
        names.append(say("%1 tile").arg(point.tileCode));
    if (point.territory != Stone::None)
        names.append(point.territory == Stone::Black ? say("black territory") : say("white territory"));
    return names;
}

QString describe(QPoint point, const Diagram &diagram, const Language &say)
{
    const Intersection &shown = diagram.at(point);
    QStringList parts{diagram.nameOf(point), describeTile({.stone = shown.stone, .isStar = shown.isStar}, say)};
    if (shown.number)
        parts.append(say("move %1").arg(*shown.number));
    parts += markupNames(shown, say);
    if (shown.isDimmed)
        parts.append(say("dimmed"));
    for (const Connector &connector : diagram.connectors) {
        if (connector.from == point || connector.to == point)
            parts.append(describe(connector, diagram, say));
    }
    return parts.join(say.comma());
}

QString describe(const Connector &connector, const Diagram &diagram, const Language &say)
{
    return (connector.isArrow ? say("arrow from %1 to %2") : say("line from %1 to %2"))
        .arg(diagram.nameOf(connector.from), diagram.nameOf(connector.to));
}

QString describe(const Diagram &diagram, const Language &say)
{
    if (diagram.notation.isTile)
        return describeTile(diagram.at({}), say);

    Listing black(say("Black stones: %1."), say.comma());
    Listing white(say("White stones: %1."), say.comma());
    QList<QPoint> numbered;
    Listing marks(say("Marks: %1."), say.semicolon());
    const QString onPoint = say("%1 at %2|a mark and its point");
    const QString onBlack = say("%1 on black stone at %2");
    const QString onWhite = say("%1 on white stone at %2");
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        if (point.number)
            numbered.append(at);
        else if (point.stone != Stone::None)
            (point.stone == Stone::Black ? black : white).add(diagram.nameOf(at));
        if (point.mark == Mark::None && point.territory == Stone::None && point.label.isEmpty()
            && point.tileCode.isEmpty())
            continue;
        // A loop over a list that is not const would detach it, which allocates even when it is empty.
        for (const QStringList names = markupNames(point, say); const QString &name : names) {
            const QString &onStone = point.stone == Stone::Black ? onBlack : onWhite;
            marks.add((point.stone == Stone::None ? onPoint : onStone).arg(name, diagram.nameOf(at)));
        }
    }
    for (const Connector &connector : diagram.visibleConnectors())
        marks.add(describe(connector, diagram, say));

    const QString space = say.space();
    const QString content = black.after(space) + white.after(space)
                            + listMoves(diagram, std::move(numbered), say).after(space) + marks.after(space);
    const QString board = content.isEmpty() ? say("Go board, %1 by %2, empty.") : say("Go board, %1 by %2.");
    return board.arg(diagram.view.width()).arg(diagram.view.height()) + content;
}

} // namespace stonecell::go

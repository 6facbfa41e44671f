#include "core/go/Notes.h"

#include "core/base/Lists.h"
#include "core/base/Strings.h"

#include <QRegularExpression>
#include <QSet>

namespace stonecell::go {
namespace {

/// The first so many of a, b, ... z, aa, ab ... that label no point of the diagram in either case.
QStringList unusedLetters(const Diagram &diagram, qsizetype count)
{
    QSet<QString> used;
    for (const QPoint point : diagram.visiblePoints()) {
        if (const QString &label = diagram.at(point).label; !label.isEmpty())
            used.insert(label.toLower());
    }
    QStringList unused;
    for (int next = 0; unused.size() < count; ++next) {
        QString letters;
        for (int rest = next; rest >= 0; rest = rest / 26 - 1)
            letters.prepend(QChar(u'a' + rest % 26));
        if (!used.contains(letters))
            unused.append(letters);
    }
    return unused;
}

bool hasUniqueMark(const Diagram &diagram, QPoint at)
{
    const Mark mark = diagram.at(at).mark;
    const auto hasSameMark = [&](QPoint other) { return diagram.at(other).mark == mark; };
    return mark != Mark::None && mark != Mark::Selected
           && std::ranges::count_if(diagram.visiblePoints(), hasSameMark) == 1;
}

/// Counts how often the diagram shows each number and label.
class InscriptionCounts
{
public:
    explicit InscriptionCounts(const Diagram &diagram)
    {
        for (const QPoint at : diagram.visiblePoints()) {
            if (const Intersection &point = diagram.at(at); point.number)
                m_numbers.push_back(*point.number);
            else if (!point.label.isEmpty())
                ++m_labels[point.label];
        }
    }

    qsizetype of(const QString &text) const
    {
        const int number = text.toInt();
        return m_labels.value(text) + (text == QString::number(number) ? std::ranges::count(m_numbers, number) : 0);
    }

private:
    std::vector<int> m_numbers; ///< To spell them all out would take longer than the notes do.
    QHash<QString, int> m_labels;
};

QString markInNotes(Mark mark, const Language &say)
{
    if (mark == Mark::Triangle)
        return say("the triangle|where a move was played");
    if (mark == Mark::Square)
        return say("the square|where a move was played");
    return mark == Mark::Circle ? say("the circle|where a move was played") : say("the cross|where a move was played");
}

/// A number or a label that is there twice names neither point, and only the coordinates are left.
QString nameInNotes(const Diagram &diagram, QPoint at, const InscriptionCounts &counts, const Language &say = {})
{
    const Intersection &point = diagram.at(at);
    if (QString text = point.inscription(); counts.of(text) == 1)
        return text;
    return hasUniqueMark(diagram, at) ? markInNotes(point.mark, say) : diagram.nameOf(at);
}

/// The stone that a note calls so, if the move can have come after it.
std::optional<QPoint> stoneNamed(const Diagram &diagram, const QString &name, int move)
{
    const InscriptionCounts counts(diagram);
    for (const QPoint at : diagram.visiblePoints()) {
        const Intersection &point = diagram.at(at);
        if (point.stone != Stone::None && point.number.value_or(-1) < move && nameInNotes(diagram, at, counts) == name)
            return at;
    }
    return std::nullopt;
}

/// Colours alternate, counted from the last move before this one.
Stone colorOfMove(const QList<NumberedMove> &drawn, int number)
{
    NumberedMove known = drawn.value(0, {1, Stone::Black});
    for (const NumberedMove &move : drawn)
        known = move.number < number ? move : known;
    return (number - known.number) % 2 == 0 ? known.color : opponent(known.color);
}

std::optional<QList<NumberedMove>> readNotes(const Diagram &diagram, const QString &text)
{
    static const QRegularExpression note(
        u"\\G(\\d{1,4}(?:, ?\\d{1,4})*) (?:at ((?:the )?[^\\s,;]+)|pass(?:es)?)(?:[;,] ?|$)"_s);
    const QList<NumberedMove> drawn = movesOf(diagram);
    QSet<int> numbers;
    for (const NumberedMove &move : drawn)
        numbers.insert(move.number);

    QList<NumberedMove> moves;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : note.globalMatch(text)) {
        end = match.capturedEnd();
        for (const QString &digits : match.captured(1).split(u',')) {
            const int number = digits.toInt();
            const bool isPass = match.capturedLength(2) == 0;
            const std::optional<QPoint> point = isPass ? std::nullopt : stoneNamed(diagram, match.captured(2), number);
            if (numbers.contains(number) || (!isPass && !point))
                return std::nullopt;
            numbers.insert(number);
            moves.append({number, colorOfMove(drawn, number), point});
        }
    }
    return end == text.size() ? std::optional(moves) : std::nullopt;
}

QString simplifiedByLine(const QString &text)
{
    return joinFilled(mapped(text.split(u'\n'), [](const QString &line) { return line.simplified(); }), u"\n");
}

/// The moves that went to one place.
struct Note
{
    enum class Kind { At, Elsewhere, Unknown, Pass };

    Kind kind = Kind::Pass;
    QString place;
    QStringList numbers;
};

Note noteFor(const NumberedMove &move, const Diagram &diagram, const InscriptionCounts &counts, const Language &say)
{
    if (move.point && diagram.view.contains(*move.point))
        return {Note::Kind::At, nameInNotes(diagram, *move.point, counts, say)};
    if (move.point || move.absence == Absence::Hidden)
        return {Note::Kind::Elsewhere};
    return {move.absence == Absence::Pass ? Note::Kind::Pass : Note::Kind::Unknown};
}

QString noteInWords(const Note &note, const Language &say)
{
    const QString numbers = note.numbers.join(say(", |between the moves of a note"));
    if (note.kind == Note::Kind::At)
        return say("%1 at %2|moves, and the number or letter where they were played").arg(numbers, note.place);
    if (note.kind == Note::Kind::Pass)
        return (note.numbers.size() == 1 ? say("%1 passes|one move's number") : say("%1 pass|several moves' numbers"))
            .arg(numbers);
    return (note.kind == Note::Kind::Elsewhere ? say("%1 elsewhere|moves") : say("%1 unknown|moves")).arg(numbers);
}

} // namespace

QList<NumberedMove> movesOf(const Diagram &diagram)
{
    QList<NumberedMove> moves;
    for (int y = 0; y < diagram.board().height(); ++y) {
        for (int x = 0; x < diagram.board().width(); ++x) {
            if (const Intersection &point = diagram.at({x, y}); point.number)
                moves.append({*point.number, point.stone, QPoint(x, y)});
        }
    }
    moves += diagram.undrawnMoves;
    std::ranges::stable_sort(moves, {}, &NumberedMove::number);
    return moves;
}

void letterNotedPoints(Diagram &diagram)
{
    const qsizetype points = diagram.view.width() * diagram.view.height();
    QStringList letters = unusedLetters(diagram, std::min(diagram.undrawnMoves.size(), points));
    for (const NumberedMove &move : std::as_const(diagram.undrawnMoves)) {
        if (!diagram.showsNotes || !move.point || !diagram.view.contains(*move.point))
            continue;
        if (Intersection &point = diagram.at(*move.point);
            !point.number && point.label.isEmpty() && !hasUniqueMark(diagram, *move.point)) {
            point.label = letters.takeFirst();
            point.isLetteredForNote = true;
        }
    }
}

bool isNoted(const Diagram &diagram, QPoint point)
{
    return diagram.showsNotes && std::ranges::any_of(diagram.undrawnMoves, [point](const NumberedMove &move) {
               return move.point == point;
           });
}

QStringList notesOf(const Diagram &diagram, const Language &say)
{
    QList<NumberedMove> noted = diagram.undrawnMoves;
    if (diagram.view != diagram.board()) {
        for (const NumberedMove &move : movesOf(diagram)) {
            if (move.point && !diagram.view.contains(*move.point) && diagram.at(*move.point).number == move.number)
                noted.append(move);
        }
    }
    // Some programs add a pass numbered 0, only to hold a comment.
    noted.removeIf([](const NumberedMove &move) { return move.number <= 0 && !move.point; });
    if (noted.isEmpty() || !diagram.showsNotes)
        return {};
    std::ranges::stable_sort(noted, {}, &NumberedMove::number);

    const InscriptionCounts counts(diagram);
    QList<Note> notes;
    for (const NumberedMove &move : std::as_const(noted)) {
        const Note own = noteFor(move, diagram, counts, say);
        const auto shared = std::ranges::find_if(
            notes, [&own](const Note &note) { return note.kind == own.kind && note.place == own.place; });
        (shared == notes.end() ? notes.emplaceBack(own) : *shared).numbers.append(QString::number(move.number));
    }

    return mapped(notes, [&say](const Note &note) { return noteInWords(note, say); });
}

QString captionWithNotes(const Diagram &diagram)
{
    const QStringList notes = notesOf(diagram);
    return simplifiedByLine(notes.isEmpty() ? diagram.caption : u"%1 (%2)"_s.arg(diagram.caption, notes.join(u"; ")));
}

void setCaptionWithNotes(Diagram &diagram, const QString &text)
{
    diagram.caption = simplifiedByLine(text);
    const qsizetype open = diagram.caption.lastIndexOf(u'(');
    if (open < 0 || !diagram.caption.endsWith(u')'))
        return;
    if (const auto moves = readNotes(diagram, diagram.caption.sliced(open + 1).chopped(1));
        moves && !moves->isEmpty()) {
        diagram.undrawnMoves = *moves;
        std::ranges::sort(diagram.undrawnMoves, {}, &NumberedMove::number);
        diagram.caption = diagram.caption.first(open).trimmed();
    }
}

QString firstUnusedLetter(const Diagram &diagram)
{
    return unusedLetters(diagram, 1).first();
}

} // namespace stonecell::go

#include "core/life/formats/Formats.h"

#include "core/base/Lines.h"

#include <QRegularExpression>

namespace stonecell::life {
namespace {

struct Setting
{
    QString value;
    Location location{1, 1};
};

using Settings = QHash<QString, Setting>;

/// The rule, with the grid that the board and its wrapping make.
Result<Setting> ruleOf(const Settings &settings, bool isReplaced)
{
    const Setting game = settings[u"#GAME"_s];
    Setting rule = settings.value(u"#GOLLY"_s, settings[u"#RULE"_s]);
    const QStringList known{{}, u"Life"_s, u"Generations"_s, u"Larger than Life"_s};
    const bool isOtherGame = !known.contains(game.value, Qt::CaseInsensitive);
    if (isOtherGame && !settings.contains(u"#GOLLY"_s) && !isReplaced) {
        return failure(Tr::tr("the rule %1 is not supported: it is of MCell's family %2")
                           .arg(quoted(rule.value), quoted(game.value)),
                       game.location);
    }
    if (rule.value.isEmpty())
        rule.value = ruleName(Rule());
    if (!settings.contains(u"#BOARD"_s) || rule.value.contains(u':'))
        return rule;
    static const QRegularExpression size(uR"(^(\d+) ?[xX] ?(\d+)$)"_s);
    const Setting board = settings[u"#BOARD"_s];
    const QRegularExpressionMatch match = size.match(board.value);
    if (!match.hasMatch())
        return failure(Tr::tr("expected a size such as 60x40, but found %1").arg(quoted(board.value)), board.location);
    rule.value +=
        u":%1%2,%3"_s.arg(settings[u"#WRAP"_s].value.toInt() ? u"T" : u"P", match.captured(1), match.captured(2));
    return rule;
}

/// Reads the runs of one #L line. MCell colours live cells by their age, so a state that the rule lacks is 1.
Result<void> readRuns(QByteArrayView runs, Location location, int stateCount, Point &at, FlatPlanes &cells)
{
    constexpr int letters = 24;
    int prefix = 0;
    qint64 count = 0;
    for (const char token : runs) {
        ++location.column;
        if (token >= '0' && token <= '9') {
            count = count * 10 + (token - '0');
            if (count == 0 || count > 1'000'000)
                return failure(Tr::tr("a count is from 1 to 1,000,000"), location);
            continue;
        }
        if (token >= 'a' && token <= 'j') {
            prefix = token - 'a' + 1;
            continue;
        }
        if (token == ' ' || token == '\t')
            continue;
        const qint64 length = std::max<qint64>(std::exchange(count, 0), 1);
        if (token == '$') {
            at = {0, at.y + length};
            continue;
        }
        if (token != '.' && (token < 'A' || token > 'X'))
            return failure(Tr::tr("expected \".\", a state from A to X, \"$\" or a count"), location);
        if (const int state = std::exchange(prefix, 0) * letters + token - 'A' + 1; token != '.')
            cells.addRun(at, length, State(state < stateCount ? state : 1));
        at.x += length;

        for (const Cells &plane : cells.planes) {
            if (Result<void> fits = checkSize(plane, location); !fits)
                return fits;
        }
    }
    return count == 0 ? Result<void>() : failure(Tr::tr("the line ends within a run"), location);
}

} // namespace

bool looksLikeMCell(QByteArrayView utf8)
{
    for (LineReader lines(utf8); lines.skipBlanks().line().startsWith('#');) {
        if (lines.line().startsWith("#MCell"))
            return true;
    }
    return false;
}

Result<Pattern> readMCell(QByteArrayView utf8, const GivenRule &given, Warnings &warnings)
{
    Draft draft{given, warnings};
    Pattern &pattern = draft.pattern;
    Settings settings;
    QList<std::pair<QByteArrayView, int>> runLines;
    LineReader lines(utf8);
    while (lines.next()) {
        const QString line = QString::fromUtf8(lines.line()).replace(QChar::Nbsp, u' ').replace(u'\t', u' ');
        const QString key = line.section(u' ', 0, 0);
        if (key.startsWith(u"#L"))
            runLines.append({lines.line().sliced(2), lines.number()});
        else if ((key.startsWith(u"#D") && !key.startsWith(u"#DIV")) || key == u"#C" || key == u"#N")
            pattern.comments.append(afterTag(line));
        else if (key.startsWith(u'#'))
            settings[key] = {line.sliced(key.size()).trimmed(), {lines.number(), 1}};
        else if (!line.isEmpty())
            return failure(Tr::tr("expected a line that starts with #, but found %1").arg(quoted(line)),
                           {lines.number(), 1});
    }
    const Result<Setting> own = ruleOf(settings, !given.replacement.isEmpty());
    if (!own)
        return failure(own);
    draft.noteRule(own->value, own->location);
    if (const Result<void> adopted = draft.adoptRule(); !adopted)
        return failure(adopted);
    if (runLines.isEmpty())
        return failure(Tr::tr("the file holds no pattern"), {std::max(1, lines.number()), 1});

    FlatPlanes cells;
    Point at;

    for (const auto &[runs, line] : std::as_const(runLines)) {
        const QByteArray plain = runs.toByteArray().replace("\u00a0", " ");
        if (const Result<void> read = readRuns(plain, {line, 2}, draft.stateCount, at, cells); !read)
            return failure(read);
    }
    const Rect bounds = cells.bounds();
    // As in Golly, the live cells alone are measured, and blanks before them still move them.
    const auto offset = [](qint64 board, qint64 length) {
        return board == 0 ? 0 : floorDivide(board + 1 - length, 2) - board / 2;
    };
    pattern.cells = cells.trees().translated(
        big(Point{offset(pattern.grid.width, bounds.width()), offset(pattern.grid.height, bounds.height())}));
    return draft.placedOnGrid();
}

} // namespace stonecell::life

#include "core/backgammon/formats/AnalysisText.h"
#include "core/backgammon/formats/Formats.h"
#include "core/base/Limits.h"
#include "core/base/Lines.h"

#include <QRegularExpression>

namespace stonecell::backgammon {
namespace {

struct Field
{
    QString name;
    std::function<QString(const Diagram &)> get;
    std::function<Result<void>(Diagram &, const QString &)> set;
};

/// `access` gives a reference into a diagram, const or not.
template<typename Access>
Field textField(const QString &name, Access access)
{
    return {name, [=](const Diagram &diagram) { return access(diagram).simplified(); },
            [=](Diagram &diagram, const QString &text) -> Result<void> {
                access(diagram) = text;
                return {};
            }};
}

/// The words stand for the values 0, 1, 2...
template<typename Access>
Field choiceField(const QString &name, const QStringList &words, Access access)
{
    return {name, [=](const Diagram &diagram) { return words[int(access(diagram))]; },
            [=](Diagram &diagram, const QString &text) -> Result<void> {
                const qsizetype index = words.indexOf(text.toLower());
                if (index < 0)
                    return failure(Tr::tr("%1 is one of %2, and not %3").arg(name, words.join(u", "), quoted(text)));
                auto &value = access(diagram);
                value = static_cast<std::remove_reference_t<decltype(value)>>(index);
                return {};
            }};
}

Field arrowsField(const QString &name, bool areOnRoll)
{
    const auto ownerIn = [areOnRoll](const Diagram &diagram) {
        return areOnRoll ? diagram.position.onRoll : opponentOf(diagram.position.onRoll);
    };
    return {name, [=](const Diagram &diagram) { return writeMoves(diagram.arrows, ownerIn(diagram)); },
            [=](Diagram &diagram, const QString &text) {
                return readMoves(text, ownerIn(diagram)).map([&diagram](const QList<Move> &moves) {
                    diagram.arrows += moves;
                });
            }};
}

const QList<Field> &fields()
{
    static const QList<Field> all{
        textField(u"Caption"_s, [](auto &one) -> auto & { return one.caption; }),
        textField(u"Bottom name"_s, [](auto &one) -> auto & { return one.names[Bottom]; }),
        textField(u"Top name"_s, [](auto &one) -> auto & { return one.names[Top]; }),
        arrowsField(u"Arrows"_s, true),
        arrowsField(u"Other arrows"_s, false),
        choiceField(u"Home"_s, {u"right"_s, u"left"_s}, [](auto &one) -> auto & { return one.homeIsLeft; }),
        choiceField(u"Seen from"_s, {u"bottom"_s, u"top"_s}, [](auto &one) -> auto & { return one.nearPlayer; }),
        choiceField(u"Numbers"_s, {u"hidden"_s, u"shown"_s}, [](auto &one) -> auto & { return one.showsNumbers; }),
        choiceField(u"Resignation"_s, {u"none"_s, u"single"_s, u"gammon"_s, u"backgammon"_s},
                    [](auto &one) -> auto & { return one.position.resignation; }),
        choiceField(u"Game state"_s, stateNames(), [](auto &one) -> auto & { return one.position.state; }),
        textField(u"Theme"_s, [](auto &one) -> auto & { return one.theme; }),
        textField(u"Language"_s, [](auto &one) -> auto & { return one.language; }),
    };
    return all;
}

/// After "XGID=" comes whatever does, so that a damaged one is reported. Elsewhere it must look whole.
const QRegularExpression &xgidPattern()
{
    static const QRegularExpression pattern(
        uR"((?:\bXGID\h*(?:=|%3D)\h*|(?:\bXGID[:\h]+|(?<![\w-]))(?=[-a-z]{26}(?::-?\w+){8}))([^\s<>"'`\[\]|&;,*)?!’”]*))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

int columnOf(const QByteArray &bytes, qsizetype offset)
{
    qsizetype start = offset;
    while (start > 0 && bytes[start - 1] != '\n' && bytes[start - 1] != '\r')
        --start;
    return locate(QByteArrayView(bytes).sliced(start), offset - start).column;
}

/// False if the line is no field, or repeats one.
Result<bool> readField(Diagram &diagram, const QString &line, Location location, QStringList &seen)
{
    const QString name = line.section(u':', 0, 0).simplified();
    const auto field = std::ranges::find_if(
        fields(), [&](const Field &one) { return one.name.compare(name, Qt::CaseInsensitive) == 0; });
    if (field == fields().end() || !line.contains(u':') || seen.contains(field->name))
        return false;
    seen.append(field->name);
    const QString value = line.section(u':', 1).trimmed();
    const Result<void> set = field->set(diagram, value);
    if (set)
        return true;
    location.column += int(line.size() - value.size()) + std::max(0, set.error().location.column - 1);
    return failure(set.error().message, location);
}

/// eXtreme Gammon's export names the players as "X:Ann   O:Bob". It draws the one on roll as X.
bool readNames(Diagram &diagram, const QString &line)
{
    static const QRegularExpression names(uR"(\AX:\h*+(\S.*?)\h++O:\h*+(\S.*)\z)"_s);
    const QRegularExpressionMatch match = names.match(line);
    if (!match.hasMatch() || diagram.names != Diagram().names)
        return false;
    diagram.names[diagram.position.onRoll] = match.captured(1).simplified();
    diagram.names[opponentOf(diagram.position.onRoll)] = match.captured(2).simplified();
    return true;
}

} // namespace

bool looksLikeXgid(QByteArrayView bytes)
{
    for (LineReader lines(bytes.first(std::min<qsizetype>(bytes.size(), 1 << 16))); lines.next();) {
        if (QString::fromUtf8(lines.line()).contains(xgidPattern()))
            return true;
    }
    return false;
}

QList<Result<Diagram>> readXgidFile(const QString &text, Warnings &warnings)
{
    QList<Result<Diagram>> diagrams;
    QStringList seen;
    QList<SourceLine> following; // the lines after the last position that are none of its fields
    std::optional<Location> otherText;
    const auto takeAnalysis = [&] {
        if (following.isEmpty() || !diagrams.last())
            return;
        const std::optional<Location> other = readAnalysis(following, *diagrams.last(), warnings);
        otherText = otherText ? otherText : other;
    };
    const QByteArray bytes = text.toUtf8();
    for (LineReader lines(bytes); !lines.skipBlanks().line().isEmpty() && diagrams.size() <= limits::diagramsInPage;) {
        const QString line = QString::fromUtf8(lines.line());
        const Location location{lines.number(), columnOf(bytes, lines.offset())};
        const bool follows = !diagrams.isEmpty() && diagrams.last();
        const Result<bool> isField = follows ? readField(*diagrams.last(), line, location, seen) : false;
        if (!isField)
            diagrams.last() = failure(isField);
        if (isField.value_or(true) || (follows && readNames(*diagrams.last(), line)))
            continue;
        if (follows && !line.contains(xgidPattern())) {
            following.append({line, location});
            continue;
        }
        takeAnalysis();
        following.clear();
        qsizetype understood = 0;
        for (const QRegularExpressionMatch &match : xgidPattern().globalMatch(line)) {
            const Location start{location.line, location.column + int(match.capturedStart(1))};
            const QString id = match.captured(1).replace(u"%3A"_s, u":"_s, Qt::CaseInsensitive); // as in a link
            diagrams.append(readXgid(id.endsWith(u'.') ? id.chopped(1) : id, start).map([](const Position &position) {
                return Diagram{position};
            }));
            seen.clear();
            understood += match.capturedLength();
        }
        if (understood < line.size() && !otherText)
            otherText = location;
    }
    takeAnalysis();
    if (diagrams.isEmpty())
        return {failure(Tr::tr("there is no line with an XGID"), {1, 1})};
    if (otherText)
        warnings.add(
            Tr::tr("text that is neither an XGID nor one of its fields is left out, here and wherever else it is"),
            *otherText);
    return diagrams;
}

QByteArray writeXgidFile(const Diagram &diagram)
{
    QString text = xgidOf(diagram.position) + u'\n';
    for (const Field &field : fields()) {
        if (const QString value = field.get(diagram); value != field.get({}))
            text += u"%1: %2\n"_s.arg(field.name, value);
    }
    if (diagram.analysis)
        text += writeAnalysis(*diagram.analysis);
    return text.toUtf8();
}

const QStringList &stateNames()
{
    static const QStringList names{u"unstarted"_s, u"playing"_s, u"over"_s, u"resigned"_s, u"dropped"_s};
    return names;
}

} // namespace stonecell::backgammon

#include "core/life/ViewerScript.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <cmath>

namespace stonecell::life {
namespace {

struct Word
{
    QString text;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// A word in capitals, with the numbers and quoted texts that follow it.
struct Command
{
    Word name;
    QList<Word> values;
    QString nextWord;
};

/// "2", "-0.5" or "-1/4"
std::optional<double> numberIn(const QString &text)
{
    static const QRegularExpression form(uR"(^([-+]?(?:\d{1,9}\.?\d*|\.\d+))(?:/([1-9]\d{0,8}))?$)"_s);
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return match.capturedView(1).toDouble() / std::max(1.0, match.capturedView(2).toDouble());
}

QList<Command> commandsIn(const QString &comments)
{
    static const QRegularExpression word(uR"("(?:[^"\\\n]|\\.)*+"|\S+)"_s);
    QList<Command> commands;
    bool isInScript = false;
    for (const QRegularExpressionMatch &match : word.globalMatch(comments.contains(u"[[") ? comments : QString())) {
        const Word one{match.captured(), match.capturedStart(), match.capturedEnd()};
        if (one.text == u"[[" || one.text == u"]]") {
            isInScript = one.text == u"[[";
        } else if (isInScript && !commands.isEmpty() && (one.text.startsWith(u'"') || numberIn(one.text))) {
            commands.last().values.append(one);
        } else if (isInScript) {
            if (!commands.isEmpty())
                commands.last().nextWord = one.text;
            commands.append({one});
        }
    }
    return commands;
}

std::optional<Annotation> annotationOf(const Command &command)
{
    const auto number = [&command](int index) { return numberIn(command.values.value(index).text); };
    if (command.name.text == u"ARROW" && number(0) && number(1) && number(2) && number(3))
        return Annotation{{*number(0), *number(1)}, QPointF(*number(2), *number(3))};
    const QString text = command.values.value(3).text;
    if (command.name.text != u"LABEL" || !number(0) || !number(1) || text.size() < 2 || !text.startsWith(u'"')
        || !text.endsWith(u'"'))
        return std::nullopt;
    return Annotation{
        {*number(0), *number(1)}, {}, text.sliced(1).chopped(1).replace(u"\\n"_s, u"\n"_s).replace(u"\\\""_s, u"\""_s)};
}

/// `zoom` is the one around which LifeViewer shows it.
QString commandOf(const Annotation &annotation, const QString &zoom)
{
    const auto place = [](QPointF at) { return u"%1 %2"_s.arg(at.x(), 0, 'g', 12).arg(at.y(), 0, 'g', 12); };
    if (annotation.tip)
        return u"ARROW %1 %2 %3"_s.arg(place(annotation.at), place(*annotation.tip), zoom);
    // A backslash could escape the closing quotation mark, and has no escape of its own.
    const QString text =
        QString(annotation.text).replace(u'\\', u'∖').replace(u'"', u"\\\""_s).replace(u'\n', u"\\n"_s);
    return u"LABEL %1 %2 \"%3\""_s.arg(place(annotation.at), zoom, text);
}

/// Rewrites each annotation that the function changes.
void editAnnotations(Pattern &pattern, const std::function<std::optional<Annotation>(qsizetype, Annotation)> &change)
{
    const QString old = pattern.comments.join(u'\n');
    QString text;
    qsizetype copied = 0;
    qsizetype index = 0;
    for (const Command &command : commandsIn(old)) {
        const std::optional<Annotation> before = annotationOf(command);
        const std::optional<Annotation> after = before ? change(index++, *before) : before;
        if (after == before)
            continue;
        const QList<Word> own = command.values.mid(0, before->tip ? 5 : 4);
        text += old.sliced(copied, command.name.start - copied)
                + (after ? commandOf(*after, own.value(before->tip ? 4 : 2, {u"8"_s}).text) : QString());
        copied = own.last().end;
    }
    if (copied == 0)
        return;
    pattern.comments = QString(text + old.sliced(copied)).split(u'\n');
    pattern.comments.removeAll(u"[[  ]]"_s);
}

/// The commands that hold for the whole run, wherever they stand.
void takePlayback(ViewerScript &script, const Command &command)
{
    const QString &name = command.name.text;
    const auto number = [&command](int index) { return numberIn(command.values.value(index).text).value_or(0); };
    const int generation = int(std::max(0.0, number(0)));
    if (name == u"AUTOSTART")
        script.startsItself = command.nextWord != u"OFF";
    else if (name == u"AUTOFIT")
        script.follows = command.nextWord != u"OFF";
    else if (name == u"STOP")
        script.stopAt = generation;
    else if (name == u"LOOP" || name == u"TRACKLOOP")
        script.loopAt = generation;
    if (name == u"TRACK")
        script.track = {number(0), number(1)};
    else if (name == u"TRACKLOOP")
        script.track = {number(1), number(2)};
}

} // namespace

ViewerScript ViewerScript::in(const QStringList &comments)
{
    ViewerScript script;
    bool isFirstView = true; // What follows a T or a PAUSE is for later on.
    bool namesColor = false;
    for (const Command &command : commandsIn(comments.join(u'\n'))) {
        const QString &name = command.name.text;
        if (std::exchange(namesColor, name == u"COLOR" || name == u"COLOUR"))
            continue;
        const std::optional<double> value = numberIn(command.values.value(0).text);
        isFirstView = isFirstView && name != u"PAUSE" && (name != u"T" || value == 0);
        takePlayback(script, command);
        if (const std::optional<Annotation> annotation = annotationOf(command))
            script.annotations.append(*annotation);
        else if (name == u"GRID" && isFirstView)
            script.showsGrid = command.nextWord != u"OFF";
        if (!value || !isFirstView)
            continue;
        if ((name == u"ZOOM" || name == u"Z") && *value != 0)
            script.zoom = *value > 0 ? *value : -1 / *value;
        else if (name == u"X")
            script.centre = QPointF(*value, script.centre.value_or(QPointF()).y());
        else if (name == u"Y")
            script.centre = QPointF(script.centre.value_or(QPointF()).x(), *value);
        else if (name == u"GPS" && *value > 0)
            script.stepsPerSecond = value;
        else if (name == u"STEP")
            script.step = int(std::clamp(*value, 1.0, 64.0));
    }
    return script;
}

BigPoint scriptOriginOf(const Pattern &pattern)
{
    return pattern.scriptOrigin ? *pattern.scriptOrigin : pattern.cells.bounds().topLeft();
}

void anchorScript(Pattern &pattern)
{
    const bool isNeeded = !ViewerScript::in(pattern.comments).annotations.isEmpty();
    pattern.scriptOrigin = isNeeded ? std::optional(scriptOriginOf(pattern)) : std::nullopt;
}

Pattern withScriptAtCorner(Pattern pattern)
{
    if (!pattern.scriptOrigin)
        return pattern;
    const BigPoint by = *std::exchange(pattern.scriptOrigin, std::nullopt) - pattern.cells.bounds().topLeft();
    const QPointF offset(toDouble(by.x), toDouble(by.y));
    editAnnotations(pattern, [offset](qsizetype, Annotation one) {
        one.at += offset;
        if (one.tip)
            *one.tip += offset;
        return one;
    });
    return pattern;
}

void setAnnotation(Pattern &pattern, qsizetype index, const std::optional<Annotation> &annotation)
{
    const ViewerScript script = ViewerScript::in(pattern.comments);
    if (index < script.annotations.size())
        editAnnotations(pattern, [&](qsizetype own, const Annotation &old) { return own == index ? annotation : old; });
    else if (annotation)
        pattern.comments.append(u"[[ %1 ]]"_s.arg(
            commandOf(*annotation, QString::number(std::round(std::max(1.0, script.zoom.value_or(8)))))));
    anchorScript(pattern);
}

} // namespace stonecell::life

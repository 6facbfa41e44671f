#include "core/life/rules/RuleFile.h"

#include "core/base/Lines.h"
#include "core/base/Strings.h"
#include "core/io/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>

namespace stonecell::life {
namespace {

using Sections = QList<std::pair<QString, RuleSection>>;

Sections sectionsIn(const QString &text)
{
    static const QRegularExpression heading(uR"(^@(\w+))"_s);
    Sections sections;
    const QByteArray utf8 = text.toUtf8();
    for (LineReader lines(utf8); lines.next();) {
        const QString line = QString::fromUtf8(lines.line());
        if (const QString name = ruleNameIn(line); !name.isEmpty() && name != ruleNameIn(text))
            break; // The rest is another rule's.
        const bool hasComments = !sections.isEmpty() && sections.last().first != u"NAMES";
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch())
            sections.append({match.captured(1), {lines.number()}});
        else if (const QString own = (hasComments ? line.section(u'#', 0, 0) : line).simplified();
                 !own.isEmpty() && !sections.isEmpty())
            sections.last().second.lines.append({own, lines.number()});
    }
    return sections;
}

/// Whatever follows the numbers is a remark.
QList<int> leadingBytes(const QString &line)
{
    static const QRegularExpression number(uR"(\G[ ,]*(\d{1,3})\b)"_s);
    QList<int> numbers;
    for (const QRegularExpressionMatch &match : number.globalMatch(line))
        numbers.append(std::min(255, match.capturedView(1).toInt()));
    return numbers;
}

Result<std::optional<RuleFile>> readRuleFile(const QString &name, const QString &folder)
{
    const QString path = QDir(folder).filePath(name + u".rule"_s);
    if (folder.isEmpty() || !QFileInfo(path).isFile())
        return std::nullopt;
    const Result<RuleFile> file = readFile(path).and_then([&name](const QByteArray &bytes) {
        return RuleFile::parse(name, QStringDecoder(QStringDecoder::Utf8)(bytes));
    });
    if (!file)
        return failure(u"%1:%2: %3"_s.arg(QDir::cleanPath(path), QString::number(file.error().location.line),
                                          file.error().message));
    return *file;
}

QStringList foldersOf(const RuleSources &sources, bool looksFurther)
{
    if (!looksFurther)
        return {sources.beside};
    return QStringList{sources.beside, sources.folder, userRuleFolder(), QDir::home().filePath(u".golly/Rules"_s)}
           + QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, u"golly/Rules"_s,
                                       QStandardPaths::LocateDirectory);
}

/// The first file that can run. Those before it give it their colours and names.
Result<RuleFile> firstRuleFile(const QString &name, const RuleSources &sources, bool looksFurther)
{
    Result<RuleFile> found = ruleNameIn(sources.inside) == name ? RuleFile::parse(name, sources.inside) : RuleFile();
    if (!found)
        return failure(Tr::tr("%1.rule:%2, counted from its @RULE: %3")
                           .arg(name, QString::number(found.error().location.line), found.error().message));
    found->travelsWithPattern = true;
    for (const QString &folder : foldersOf(sources, looksFurther)) {
        if (found->canRun())
            break;
        const Result<std::optional<RuleFile>> read = readRuleFile(name, folder);
        if (!read)
            return failure(read);
        if (!*read)
            continue;
        const RuleFile looks = std::exchange(*found, **read);
        found->colorLines += looks.colorLines;
        found->names.insert(looks.names);
        found->travelsWithPattern = folder == sources.beside;
    }
    return found;
}

} // namespace

Result<RuleFile> RuleFile::parse(const QString &name, const QString &text)
{
    RuleFile file{name, text.trimmed()};
    for (const auto &[heading, section] : sectionsIn(text)) {
        if ((heading == u"TABLE" || heading == u"TREE") && !file.canRun()) {
            const auto keep = [&file](const auto &transitions) { file.transitions = transitions; };
            const Result<void> read =
                heading == u"TABLE" ? RuleTable::parse(section).map(keep) : RuleTree::parse(section).map(keep);
            if (!read)
                return failure(read);
            if (file.next({}) != 0)
                return failure(Tr::tr("an empty cell among empty neighbours must stay empty"), {section.start, 1});
        }
        for (const RuleLine &line : heading == u"COLORS" || heading == u"NAMES" ? section.lines : QList<RuleLine>()) {
            const QList<int> numbers = leadingBytes(line.text);
            if (heading == u"COLORS" && numbers.size() >= 4)
                file.colorLines.append(numbers);
            else if (heading == u"NAMES" && !numbers.isEmpty())
                file.names.insert(numbers.first(), line.text.section(u' ', 1));
        }
    }
    return file;
}

int RuleFile::stateCount() const
{
    return std::visit([](const auto &form) { return form.stateCount(); }, *transitions);
}

Neighbours RuleFile::heeded() const
{
    return std::visit([](const auto &form) { return form.heeded(); }, *transitions);
}

State RuleFile::next(const Surroundings &now) const
{
    return std::visit([&now](const auto &form) { return form.next(now); }, *transitions);
}

QList<Color> RuleFile::colors() const
{
    if (colorLines.isEmpty())
        return {};
    QList<Color> all = gradientOfStates(stateCount(), {255, 0, 0, 255}, {255, 255, 0, 255});
    for (const QList<int> &line : colorLines) {
        const auto colorAt = [&line](int i) {
            return Color{quint8(line[i]), quint8(line[i + 1]), quint8(line[i + 2]), 255};
        };
        if (line.size() >= 6)
            all = all.first(1) + gradientOfStates(stateCount(), colorAt(0), colorAt(3)).sliced(1);
        else if (line.first() < all.size())
            all[line.first()] = colorAt(1);
    }
    return all;
}

QString userRuleFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/stonecell/rules"_s;
}

QString ruleNameIn(const QString &text)
{
    static const QRegularExpression heading(uR"((*ANYCRLF)(?m)^@RULE\h+([^\s:/\\]+))"_s);
    return heading.match(text).captured(1);
}

Result<std::shared_ptr<const RuleFile>> findRuleFile(const QString &name, const RuleSources &sources, bool looksFurther)
{
    Result<RuleFile> file = firstRuleFile(name, sources, looksFurther);
    if (!file)
        return failure(file);
    if (!file->canRun() && looksFurther && !file->name.isEmpty() && file->colorLines.isEmpty() && file->names.isEmpty())
        return failure(Tr::tr("%1.rule:1: there is no @TABLE or @TREE").arg(name));
    if (!file->canRun())
        return nullptr;
    // A family of rules keeps its looks in one file.
    if (file->colorLines.isEmpty() && name.contains(u'-')) {
        const RuleFile shared =
            firstRuleFile(name.section(u'-', 0, -2) + u"-shared"_s, sources, true).value_or(RuleFile());
        file->colorLines = shared.colorLines;
        file->names = file->names.isEmpty() ? shared.names : file->names;
    }
    return std::make_shared<const RuleFile>(std::move(*file));
}

QList<Color> gradientOfStates(int count, Color first, Color last)
{
    QList<Color> colors{{48, 48, 48, 255}};
    for (int step = 0; step < count - 1; ++step) {
        const auto mix = [&](int from, int to) { return quint8(from + (to - from) * step / std::max(1, count - 2)); };
        colors.append({mix(first.red, last.red), mix(first.green, last.green), mix(first.blue, last.blue), 255});
    }
    return colors;
}

} // namespace stonecell::life

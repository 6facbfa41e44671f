#include "core/publish/OptionParser.h"

#include "core/base/Limits.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace stonecell {
namespace {

template<typename Value>
Option::Store storeAs(Value Options::*member)
{
    return [member](Options &options, [[maybe_unused]] const QString &value) {
        if constexpr (std::is_same_v<Value, int>)
            options.*member = value.toInt();
        else if constexpr (std::is_assignable_v<Value &, QString>)
            options.*member = value;
        else
            options.*member = true;
        return Result<void>();
    };
}

Result<void> storeLanguage(Options &options, const QString &code)
{
    options.language = Language::of(code);
    return {};
}

Result<void> storeAllowedFolder(Options &options, const QString &folder)
{
    options.allowedFolder = folder;
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("--allow-folder names %1, which is no folder").arg(quoted(folder)));
    return {};
}

Result<void> storePaper(Options &options, const QString &name)
{
    options.paper = name.toLower() == u"letter" ? Paper::Letter : Paper::A4;
    return {};
}

const QList<Option> &commonInputOptions()
{
    static const QList<Option> options{
        {u"from"_s, u"FORMAT"_s, Tr::tr("the input's format, which its content decides otherwise"), u".+"_s,
         storeAs(&Options::format)},
        {u"encoding"_s, u"NAME"_s, Tr::tr("the input's encoding, which is detected otherwise"), u".+"_s,
         storeAs(&Options::encoding)},
        {u"index"_s, u"N"_s, Tr::tr("only the Nth game or diagram of the input"), u"[1-9]\\d{0,8}"_s,
         storeAs(&Options::index)},
        {u"allow-folder"_s, u"DIR"_s, Tr::tr("for a post: a folder beside its own to which its links may lead"),
         u".+"_s, storeAllowedFolder},
        {u"caption"_s, u"TEXT"_s, Tr::tr("the caption; over several figures, the title"), u".*"_s,
         storeAs(&Options::caption), Ability::Caption},
    };
    return options;
}

/// Stores all that apply, even past an error, and adds their names to `used`.
Result<Options> applying(const GivenOptions &given, const BoardKind &kind, Abilities abilities, QStringList &used)
{
    Options options{.hasProse = abilities.testFlag(Ability::Prose),
                    .hasControls = abilities.testFlag(Ability::Controls)};
    Result<void> stored;
    for (const QList<Option> *table : {&commonInputOptions(), &outputOptions(), &kind.options}) {
        for (const Option &option : *table) {
            const auto value = given.find(option.name);
            // A value of another form is meant for another kind of board.
            if (value == given.end() || (option.needs && !(option.needs & abilities)) || !option.accepts(*value))
                continue;
            used.append(option.name);
            if (!option.companion.isEmpty() && !given.contains(option.companion))
                stored = failure(Tr::tr("--%1 does not apply without --%2").arg(option.name, option.companion));
            options.given.insert(option.name, *value);
            if (stored && option.store)
                stored = option.store(options, *value);
        }
    }
    return stored.map([&options] { return options; });
}

} // namespace

bool Option::accepts(const QString &value) const
{
    thread_local QHash<QString, QRegularExpression> compiled; // A batch asks for every input.
    if (!compiled.contains(syntax))
        compiled[syntax] = QRegularExpression(QRegularExpression::anchoredPattern(syntax),
                                              QRegularExpression::DotMatchesEverythingOption);
    return compiled[syntax].match(value).hasMatch();
}

QList<Option> inputOptions(const QList<const BoardKind *> &kinds)
{
    QList<Option> options = commonInputOptions();
    QStringList formats{u"md"_s};
    for (const BoardKind *kind : kinds) {
        for (const Format &format : kind->formats) {
            if (format.read)
                formats.append(format.name);
        }
        for (Option option : kind->options) {
            if (option.help.isEmpty())
                continue;
            option.help = u"%1: %2"_s.arg(kind->title, option.help);
            const auto shared = std::ranges::find(options, option.name, &Option::name);
            if (shared == options.end()) {
                options.append(option);
                continue;
            }
            shared->help += u". "_s + option.help;
            shared->syntax += u'|' + option.syntax;
            QStringList forms = shared->valueName.split(u'|') + option.valueName.split(u'|');
            forms.removeDuplicates();
            shared->valueName = forms.join(u'|');
        }
    }
    options.first().syntax = formats.join(u'|');
    return options;
}

const QList<Option> &outputOptions()
{
    const QString languages = Language::codes().join(u'|');
    using enum Ability;
    const QString any = u".+"_s;
    static const QList<Option> options{
        {u"theme"_s, u"NAME|FILE"_s, Tr::tr("a theme, or the path of a style sheet"), any, storeAs(&Options::theme),
         Theme},
        {u"dark-theme"_s, u"NAME|FILE"_s, Tr::tr("for html: the theme for readers who prefer dark colours"), any,
         storeAs(&Options::darkTheme), DarkTheme},
        numberOption(u"cell-size"_s, u"PX"_s, {1, limits::cellPixels},
                     Tr::tr("the size of a point or a cell, up to %1").arg(limits::cellPixels),
                     storeAs(&Options::cellSize), CellSize),
        switchOption(u"coordinates"_s, Tr::tr("show coordinates"), storeAs(&Options::coordinates), Coordinates),
        {u"language"_s, languages, Tr::tr("the language of captions, notes, buttons and descriptions"), languages,
         storeLanguage, Words},
        switchOption(u"fragment"_s, Tr::tr("write HTML or LaTeX to paste into a document, in place of a whole one"),
                     storeAs(&Options::isFragment), Fragment),
        {u"stylesheet"_s, u"FILE"_s, Tr::tr("for html: write the CSS of all outputs there, and leave it out of them"),
         any, nullptr, Stylesheet},
        {u"paper"_s, u"a4|letter"_s, Tr::tr("for pdf: the paper; by default A4"), u"(?i:a4|letter)"_s, storePaper,
         Paper},
        {u"per-page"_s, u"1-6"_s, Tr::tr("for pdf: the most figures on a page"), u"[1-6]"_s,
         storeAs(&Options::figuresPerPage), Paper},
        switchOption(u"assets"_s,
                     Tr::tr("for position and table: write a whole page, with its images and script beside it"),
                     storeAs(&Options::hasAssets), Assets),
    };
    return options;
}

Result<void> checkForm(const GivenOptions &given, const QList<Option> &table)
{
    QMap<QString, QString> givenInGroup;
    for (const Option &option : table) {
        const auto value = given.find(option.name);
        if (value == given.end())
            continue;
        if (!option.accepts(*value))
            return failure(Tr::tr("--%1 takes %2, not %3").arg(option.name, option.valueName, quoted(*value)));
        if (option.range && (value->toInt() < option.range->first || value->toInt() > option.range->second))
            return failure(
                Tr::tr("--%1 is from %2 to %L3").arg(option.name).arg(option.range->first).arg(option.range->second));
        if (const QString other = givenInGroup.value(option.exclusiveGroup); !other.isEmpty())
            return failure(Tr::tr("--%1 and --%2 cannot be used together").arg(other, option.name));
        if (!option.exclusiveGroup.isEmpty())
            givenInGroup.insert(option.exclusiveGroup, option.name);
    }
    return {};
}

const QRegularExpression &optionWord()
{
    static const QRegularExpression word(
        uR"re(-{0,2}([^\s=,]+)(?:=(?|"([^"]*)"|'([^']*)'|“([^”]*)”|(\S*?)(?=,?(?:\s|\z)|,[a-z-]+=)))?)re"_s);
    return word;
}

Result<GivenOptions> readOptionWords(const QString &words, const QList<Option> &table)
{
    GivenOptions given;
    for (const QRegularExpressionMatch &match : optionWord().globalMatch(words)) {
        const auto option = std::ranges::find(table, match.captured(1), &Option::name);
        if (option == table.end())
            return failure(Tr::tr("%1 is not an option of a diagram; a value with spaces needs quotation marks")
                               .arg(quoted(match.captured(1))));
        if (option->valueName.isEmpty() == match.hasCaptured(2))
            return failure(match.hasCaptured(2)
                               ? Tr::tr("%1 takes no value").arg(option->name)
                               : Tr::tr("%1 needs a value: %1=%2").arg(option->name, option->valueName));
        given.insert(option->name, match.captured(2));
    }
    return checkForm(given, table).map([&given] { return given; });
}

Result<Options> readingOptions(const GivenOptions &given, const BoardKind &kind)
{
    QStringList used;
    return applying(given, kind, {}, used);
}

Result<Options> parseOptions(const GivenOptions &given, const BoardKind &kind, const Format &format)
{
    OptionParser parser(given);
    Result<Options> options = parser.parse(given, kind, format);
    return checkForm(given, outputOptions() + kind.options)
        .and_then([&] { return parser.checkAllUsed(kind.title, format); })
        .and_then([&options] { return options; });
}

Result<Options> parseOptions(const GivenOptions &given, const BoardKind &kind, Abilities abilities, const QString &what)
{
    OptionParser parser(given);
    Result<Options> options = parser.parse(given, kind, abilities);
    return options ? parser.checkAllUsed(what).map([&options] { return *options; }) : options;
}

Result<Options> OptionParser::parse(const GivenOptions &given, const BoardKind &kind, const Format &format)
{
    Abilities abilities = format.abilities;
    // An option may turn a common format into one of the kind's own, as --player does.
    for (const Format &own : kind.formats) {
        if (own.medium == format.medium && given.contains(own.impliedOption))
            abilities = own.abilities;
    }
    if (format.has(Ability::Assets) && given.contains(u"assets"_s))
        abilities |= Ability::Theme;
    GivenOptions completed = given;
    if (!format.impliedOption.isEmpty())
        completed.insert(format.impliedOption, {});
    return parse(completed, kind, abilities);
}

Result<Options> OptionParser::parse(const GivenOptions &given, const BoardKind &kind, Abilities abilities)
{
    QStringList used;
    Result<Options> options = applying(given, kind, abilities & ~kind.unusedAbilities, used);
    const QMutexLocker lock(&m_mutex);
    m_unused.removeIf([&used](const QString &name) { return used.contains(name); });
    if (!options || !kind.checkTogether)
        return options;
    return kind.checkTogether(*options).map([&options] { return *options; });
}

Result<void> OptionParser::checkAllUsed(const QString &what) const
{
    const QMutexLocker lock(&m_mutex);
    if (m_unused.isEmpty())
        return {};
    return failure(Tr::tr("--%1 does not apply to %2; leave it out").arg(m_unused.first(), what));
}

Result<void> OptionParser::checkAllUsed(const QString &what, const Format &format) const
{
    return checkAllUsed(Tr::tr("%1 written as %2").arg(what, format.name));
}

} // namespace stonecell

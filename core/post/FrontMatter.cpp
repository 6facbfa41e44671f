#include "core/post/FrontMatter.h"

#include "core/markup/Markdown.h"

#include <QLocale>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace stonecell {
namespace {

/// The strings, dates and short lists of TOML are spelt as YAML's are. Every line keeps its number.
QString yamlOfToml(const QString &toml)
{
    static const QRegularExpression setting(
        uR"(\A\s*(title|subtitle|authors?|date|lang|language|number-diagrams)\s*=\s*(?!"""|'''|\[\s*\z)(.*))"_s);
    QStringList lines = toml.split(u'\n');
    bool isInTable = false;
    for (QString &line : lines) {
        isInTable = isInTable || line.startsWith(u'[');
        const QRegularExpressionMatch match = setting.match(line);
        line = match.hasMatch() && !isInTable ? u"%1: %2"_s.arg(match.captured(1), match.captured(2)) : QString();
    }
    return lines.join(u'\n');
}

/// Of a list, all its names.
QString wordsOfSetting(const YAML::Node &node)
{
    if (node.IsScalar())
        return QString::fromStdString(node.Scalar()).simplified();
    const auto nameIn = [](const YAML::Node &one) {
        const YAML::Node name = one.IsMap() ? one["name"] : one;
        return name.IsDefined() && name.IsScalar() ? wordsOfSetting(name) : QString();
    };
    QStringList names{nameIn(node)};
    for (size_t i = 0; node.IsSequence() && i < node.size(); ++i)
        names.append(nameIn(node[i]));
    names.removeAll(QString());
    return names.join(u", ");
}

std::optional<Language> languageOfTag(const QString &tag)
{
    const QLocale locale(tag);
    QString code = tag.section(u'-', 0, 0).section(u'_', 0, 0).toLower();
    if (code == u"zh")
        code = locale.script() == QLocale::TraditionalHanScript ? u"zh-Hant"_s : u"zh-Hans"_s;
    return Language::codes().contains(code) ? std::optional(Language::of(code)) : std::nullopt;
}

void storeSetting(FrontMatter &front, const YAML::Node &key, const YAML::Node &value, Warnings &warnings)
{
    static const QRegularExpression timeOfDay(uR"(\A\d{4}-\d\d-\d\d\K[T ]\d.*)"_s);
    const QString name = wordsOfSetting(key).toLower();
    QString words = wordsOfSetting(value);
    const Location location{key.Mark().line + 1, 1};
    if (name == u"title") {
        front.title = words;
    } else if (name == u"subtitle") {
        front.subtitle = words;
    } else if (name == u"author" || name == u"authors") {
        front.author = words;
    } else if (name == u"date") {
        front.date = words.remove(timeOfDay);
    } else if ((name == u"lang" || name == u"language") && !words.isEmpty()) {
        front.language = languageOfTag(words);
        static const QRegularExpression form(uR"(\A[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*\z)"_s);
        if (!front.language && words.contains(form))
            front.otherLanguage = words.replace(u'_', u'-');
    } else if (bool isOn = false; name == u"number-diagrams") {
        if (YAML::convert<bool>::decode(value, isOn))
            front.isNumbered = isOn;
        else
            warnings.remark(Tr::tr("number-diagrams is true or false, not %1").arg(quoted(words)), location);
    }
}

} // namespace

FrontMatter readFrontMatter(const QString &post, Warnings &warnings)
{
    FrontMatter front{.range = {0, frontMatterLength(post)}};
    if (front.range.length() == 0)
        return front;
    QString text = post.first(front.range.end).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    text = text.first(text.lastIndexOf(u'\n')).sliced(text.indexOf(u'\n'));
    try {
        const YAML::Node settings = YAML::Load((post.startsWith(u'+') ? yamlOfToml(text) : text).toStdString());
        if (!settings.IsMap()) {
            if (!settings.IsNull())
                warnings.add(
                    Tr::tr(
                        "the text between these rules is taken for front matter, and is not shown; write *** for a rule"),
                    {1, 1});
            return front;
        }
        for (const auto &setting : settings)
            storeSetting(front, setting.first, setting.second, warnings);
    } catch (const YAML::Exception &fault) {
        warnings.add(Tr::tr("the front matter cannot be read (%1); a value with a colon needs quotation marks")
                         .arg(QString::fromStdString(fault.msg)),
                     {fault.mark.line + 1, fault.mark.column + 1});
    }
    return front;
}

QString writeFrontMatter(const FrontMatter &front)
{
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "title" << YAML::DoubleQuoted << front.title.toStdString();
    if (!front.subtitle.isEmpty())
        yaml << "subtitle" << YAML::DoubleQuoted << front.subtitle.toStdString();
    if (front.language)
        yaml << "lang" << front.language->code().toStdString();
    yaml << YAML::EndMap;
    return u"---\n%1\n---\n"_s.arg(QString::fromUtf8(yaml.c_str()));
}

} // namespace stonecell

#include "core/language/Language.h"

#include "core/base/Strings.h"
#include "core/io/Files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstring>
#include <list>

namespace stonecell {

struct Language::Phrasebook
{
    QString code;
    QJsonObject phrases;
};

QStringList Language::codes()
{
    static const QStringList codes = QDir(u":/languages"_s).entryList().replaceInStrings(u".json"_s, QString());
    return codes;
}

Language Language::of(const QString &code)
{
    Language language;
    if (code == language.code() || !codes().contains(code))
        return language;

    static const std::list<Phrasebook> books = [] {
        std::list<Phrasebook> all;
        for (const QString &one : codes())
            all.push_back({one, QJsonDocument::fromJson(readFile(u":/languages/%1.json"_s.arg(one)).value()).object()});
        return all;
    }();
    language.m_book = &*std::ranges::find(books, code, &Phrasebook::code);
    return language;
}

QString Language::code() const
{
    return m_book ? m_book->code : u"en"_s;
}

QString Language::name() const
{
    const Language &say = *this;
    return say("English|the name of this language");
}

QString Language::operator()(const char *english) const
{
    const QString plain = QString::fromUtf8(english, qsizetype(std::strcspn(english, "|")));
    return m_book ? m_book->phrases[QString::fromUtf8(english)].toString(plain) : plain;
}

QString Language::comma() const
{
    const Language &say = *this;
    return say(", |between the items of a list");
}

QString Language::semicolon() const
{
    const Language &say = *this;
    return say("; |between larger items");
}

QString Language::space() const
{
    const Language &say = *this;
    return say(" |between sentences");
}

} // namespace stonecell

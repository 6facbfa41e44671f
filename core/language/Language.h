#pragma once

#include <QStringList>

namespace stonecell {

/// The language of the words that Stonecell adds to a page. Each is one file of resources/languages, which maps English
/// phrases to its own. A variable of this type is named `say`, and is called with a literal, for that is how the tests
/// find the phrases: `say("Black %1").arg(21)`.
class Language
{
public:
    /// English.
    Language() = default;
    /// English too, if the code is none of codes().
    static Language of(const QString &code);
    static QStringList codes();

    /// As HTML's `lang` has it, such as "zh-Hans".
    QString code() const;
    /// The same for a document to remember, where English needs none.
    QString codeToStore() const { return m_book ? code() : QString(); }
    /// In the language itself.
    QString name() const;
    /// What follows a bar is not shown, and tells two uses of one phrase apart: "Start|of a replay".
    QString operator()(const char *english) const;

    /// What joins the items of a list, larger items, and sentences. In English they are ", ", "; " and " ".
    QString comma() const;
    QString semicolon() const;
    QString space() const;

    bool operator==(const Language &) const = default;

private:
    struct Phrasebook;

    const Phrasebook *m_book = nullptr;
};

} // namespace stonecell

#pragma once

#include <QByteArrayList>
#include <QString>

#include <string>

namespace stonecell {

/// A piece of HTML. Text can enter it only escaped, and names only as literals, so it is well formed by construction.
class Html
{
public:
    /// Of an element or an attribute.
    class Name
    {
    public:
        template<size_t size>
        consteval Name(const char16_t (&literal)[size]) : m_view(literal, size - 1)
        {}

        QStringView view() const { return m_view; }

    private:
        QStringView m_view;
    };

    /// With an empty value, it is left out.
    struct Attribute
    {
        enum Form {
            Plain,
            Bare, ///< It has quotation marks only if it needs them, for what a page has by the hundred.
            EvenEmpty,
            Flag,   ///< It is written without its value.
            Scoped, ///< The value is followed by the scope classes, which are known only once all the CSS is.
        };

        Name name;
        QString value;
        Form form = Plain;
    };
    using Attributes = std::initializer_list<Attribute>;

    Html();

    static Html text(const QString &text);
    static Html newline() { return Html("\n"); }
    static Html element(Name tag, Attributes attributes, const Html &content = {});
    /// The same with a line break after it, and if it has `lines` one after its start tag too.
    static Html line(Name tag, Attributes attributes, const Html &content = {});
    static Html lines(Name tag, Attributes attributes, const Html &content);
    /// An element without content or an end tag, such as `input`.
    static Html single(Name tag, Attributes attributes);
    /// The same in XML.
    static Html closed(Name tag, Attributes attributes);
    /// A form that only keeps its controls apart from those of any other, and that Return does not send.
    static Html idleForm(const Html &content);
    static Html style(const QString &css);
    static Html script(const QString &code);
    static Html document(const QString &language, const Html &head, const Html &body);

    static Attribute flag(Name name, bool isSet = true)
    {
        return {name, isSet ? QStringLiteral("set") : QString(), Attribute::Flag};
    }
    /// `dir`, for an element whose text runs from right to left.
    static Attribute directionOf(const QString &text);

    bool isEmpty() const { return size() == 0; }
    Html &operator+=(const Html &more);
    friend Html operator+(Html first, const Html &second) { return std::move(first += second); }
    void reserve(qsizetype size) { m_markup.reserve(size); }
    /// Appends an element that has no content and no scope, with this text in it.
    void addFilled(const Html &element, const QString &text);
    /// Appends, after the separator unless either part is empty.
    void add(const Html &more, const QString &separator);

    /// With its scope classes spelt out, so that it can join HTML of other scopes.
    Html withScope(const QString &scopeClasses) const;
    /// For elements with no text, whose line breaks would be spaces in a sentence. Its scope must be spelt out.
    Html withoutLineBreaks() const;

    QByteArray toUtf8(const QString &scopeClasses = {}) const;
    /// For somebody else's page. It is ASCII, which suits any encoding. It has no blank line, which would end it in
    /// Markdown, no line break at its end, and outside code no brace, which a site generator would take for a
    /// template's.
    QByteArray toGuestBytes(const QString &scopeClasses, const QByteArray &lineBreak) const;

private:
    struct Mark
    {
        enum Kind { Scope, CodeStart, CodeEnd };

        qsizetype at = 0;
        Kind kind = Scope;
    };

    explicit Html(std::string markup) : m_markup(std::move(markup)) {}
    static Html enclosed(Name tag, Attributes attributes, const Html &content, std::string_view afterStart,
                         std::string_view afterEnd);
    static Html code(Name tag, const QString &escaped);

    qsizetype size() const { return m_earlierSize + std::ssize(m_markup); }

    QByteArrayList m_earlier; ///< Long pieces are shared, or each element around them would copy them again.
    qsizetype m_earlierSize = 0;
    std::string m_markup; ///< what follows those, in UTF-8 like them. It grows several times faster than a QByteArray.
    QList<Mark> m_marks;
};

} // namespace stonecell

#include "core/style/Attachments.h"

#include "core/base/Limits.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace stonecell {
namespace {

struct Signature
{
    QByteArrayView start;
    QByteArrayView end; ///< A file that lacks it was cut short.
    QStringView mimeType;
};

bool reachesOutside(QStringView css)
{
    // A backslash could spell either word.
    static const QRegularExpression outside(uR"(@import|\\|url\((?!\s*["']?\s*#))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return css.contains(outside);
}

bool isSelfContained(const QXmlStreamAttribute &attribute)
{
    const QStringView value = attribute.value().trimmed();
    if (attribute.name() == u"href" || attribute.name() == u"src")
        return value.startsWith(u'#') || value.startsWith(u"data:image/png;base64,")
               || value.startsWith(u"data:image/jpeg;base64,");
    return !attribute.name().startsWith(u"on") && (attribute.qualifiedName().contains(u':') || !reachesOutside(value));
}

/// Browsers keep a picture's proportions unless it says otherwise.
Result<QXmlStreamAttributes> stretching(QXmlStreamAttributes root)
{
    root.removeIf([](const QXmlStreamAttribute &one) { return one.name() == u"preserveAspectRatio"; });
    root.append(u"preserveAspectRatio"_s, u"none"_s);
    if (root.hasAttribute(u"viewBox"_s))
        return root;
    const auto pixels = [&root](const QString &name) {
        static const QHash<QStringView, double> inPixels{
            {u"px", 1}, {u"pt", 96 / 72.0}, {u"mm", 96 / 25.4}, {u"cm", 96 / 2.54}, {u"in", 96}};
        const QStringView length = root.value(name);
        return inPixels.contains(length.right(2)) ? length.chopped(2).toDouble() * inPixels[length.right(2)]
                                                  : length.toDouble();
    };
    if (pixels(u"width"_s) <= 0 || pixels(u"height"_s) <= 0)
        return failure(Tr::tr("an SVG image needs a viewBox, or a width and a height"));
    root.append(u"viewBox"_s, u"0 0 %1 %2"_s.arg(pixels(u"width"_s)).arg(pixels(u"height"_s)));
    return root;
}

Result<void> copyStartTag(const QXmlStreamReader &reader, QXmlStreamWriter &writer, bool isRoot)
{
    if (isRoot && (reader.name() != u"svg" || reader.namespaceUri() != u"http://www.w3.org/2000/svg"))
        return failure(Tr::tr("its root is not an svg element with xmlns=\"http://www.w3.org/2000/svg\""));
    const Result<QXmlStreamAttributes> attributes = isRoot ? stretching(reader.attributes()) : reader.attributes();
    if (!attributes)
        return failure(attributes);
    if (reader.name() == u"script" || reader.name() == u"foreignObject"
        || !std::ranges::all_of(*attributes, isSelfContained))
        return failure(
            Tr::tr("line %1 has a script, or refers to something outside the image").arg(reader.lineNumber()));

    writer.writeStartElement(reader.qualifiedName().toString());
    for (const QXmlStreamNamespaceDeclaration &space : reader.namespaceDeclarations()) {
        writer.writeAttribute(space.prefix().isEmpty() ? u"xmlns"_s : u"xmlns:%1"_s.arg(space.prefix()),
                              space.namespaceUri().toString());
    }
    for (const QXmlStreamAttribute &attribute : *attributes)
        writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
    return {};
}

Result<QByteArray> checkedSvg(const QByteArray &bytes)
{
    QXmlStreamReader reader(bytes);
    QByteArray result;
    QXmlStreamWriter writer(&result);
    QStringList open;
    QString css;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (const Result<void> copied = copyStartTag(reader, writer, open.isEmpty()); !copied)
                return failure(copied);
            open.append(reader.name().toString());
        } else if (reader.isEndElement()) {
            writer.writeEndElement();
            open.removeLast();
        } else if (reader.isCharacters() && !open.isEmpty()) {
            writer.writeCharacters(reader.text().toString());
            if (open.contains(u"style"))
                css += reader.text();
        }
        if (open.size() > limits::nesting || result.size() > limits::themeFileBytes)
            return failure(Tr::tr("the image is too large or too deeply nested"));
    }
    if (reader.hasError())
        return failure(Tr::tr("line %1 is not well-formed XML").arg(reader.lineNumber()));
    if (reachesOutside(css))
        return failure(Tr::tr("its style refers to something outside the image"));
    return result;
}

} // namespace

Result<AttachmentPtr> readAttachment(const QByteArray &bytes)
{
    static const std::array signatures{Signature{"\x89PNG\r\n", "IEND", u"image/png"},
                                       Signature{"\xff\xd8\xff", "\xff\xd9", u"image/jpeg"},
                                       Signature{{"\0\1\0\0", 4}, {}, u"font/ttf"},
                                       Signature{"OTTO", {}, u"font/otf"},
                                       Signature{"wOFF", {}, u"font/woff"},
                                       Signature{"wOF2", {}, u"font/woff2"}};
    for (const Signature &signature : signatures) {
        if (!bytes.startsWith(signature.start))
            continue;
        if (!bytes.contains(signature.end))
            return failure(Tr::tr("the file is cut short"));
        return std::make_shared<const Attachment>(Attachment{signature.mimeType.toString(), bytes});
    }
    if (!bytes.contains("svg"))
        return failure(Tr::tr("it is neither a PNG, JPEG or SVG image nor a font"));
    return checkedSvg(bytes).map(
        [](const QByteArray &svg) { return std::make_shared<const Attachment>(Attachment{u"image/svg+xml"_s, svg}); });
}

} // namespace stonecell

#include "app/paint/PdfLinks.h"

#include <QHash>

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include <span>

namespace stonecell {
namespace {

using PdfObject = QPDFObjectHandle;

struct OutlineEntry
{
    QString title;
    int level = 0;
    PdfObject destination;
};

/// Each entry holds those of deeper levels that follow it. All are shown unfolded.
void addOutline(QPDF &file, PdfObject parent, std::span<const OutlineEntry> entries)
{
    std::optional<PdfObject> previous;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const auto next = std::find_if(entry + 1, entries.end(),
                                       [entry](const OutlineEntry &one) { return one.level <= entry->level; });
        PdfObject item = file.makeIndirectObject(
            PdfObject::newDictionary({{"/Title", PdfObject::newUnicodeString(entry->title.toStdString())},
                                      {"/Parent", parent},
                                      {"/Dest", entry->destination}}));
        addOutline(file, item, {entry + 1, next});
        if (previous) {
            previous->replaceKey("/Next", item);
            item.replaceKey("/Prev", *previous);
        } else {
            parent.replaceKey("/First", item);
            parent.replaceKey("/Count", PdfObject::newInteger(qint64(entries.size())));
        }
        parent.replaceKey("/Last", item);
        previous = item;
        entry = next;
    }
}

/// Nothing if it leads nowhere.
std::optional<PdfObject> annotationOf(const Booklet::Hotspot &link, double paperHeight,
                                      const QHash<QString, PdfObject> &destinations)
{
    const QRectF area(link.area.topLeft() / Booklet::unitsPerPoint, link.area.size() / Booklet::unitsPerPoint);
    PdfObject annotation = PdfObject::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    annotation.replaceKey("/Rect", PdfObject::newFromRectangle({area.left(), paperHeight - area.bottom(), area.right(),
                                                                paperHeight - area.top()}));
    if (Booklet::isOnTheWeb(link.address)) {
        const PdfObject address = PdfObject::newString(link.address.toStdString());
        annotation.replaceKey("/A", PdfObject::newDictionary({{"/S", PdfObject::newName("/URI")}, {"/URI", address}}));
    } else if (destinations.contains(link.address)) {
        annotation.replaceKey("/Dest", destinations[link.address]);
    } else {
        return std::nullopt;
    }
    return annotation;
}

} // namespace

Result<QByteArray> withOutlineAndLinks(const QByteArray &pdf, const QList<Booklet::Sheet> &sheets, QSizeF paperPoints)
try {
    if (std::ranges::all_of(sheets,
                            [](const Booklet::Sheet &one) { return one.anchors.isEmpty() && one.links.isEmpty(); }))
        return pdf;
    QPDF file;
    file.setSuppressWarnings(true);
    file.processMemoryFile("post", pdf.constData(), size_t(pdf.size()));
    std::vector<PdfObject> pages = file.getAllPages();

    QHash<QString, PdfObject> destinations;
    QList<OutlineEntry> outline;
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        for (const Booklet::Anchor &anchor : sheets[i].anchors) {
            constexpr double lead = 8;
            const double top = paperPoints.height() - anchor.top / Booklet::unitsPerPoint + lead;
            const PdfObject destination = file.makeIndirectObject(
                PdfObject::newArray({pages.at(i), PdfObject::newName("/XYZ"), PdfObject::newNull(),
                                     PdfObject::newInteger(qRound(top)), PdfObject::newNull()}));
            if (!anchor.name.isEmpty())
                destinations.insert(u'#' + anchor.name, destination);
            if (!anchor.title.isEmpty())
                outline.append({anchor.title, anchor.level, destination});
        }
    }
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        PdfObject annotations = PdfObject::newArray();
        for (const Booklet::Hotspot &link : sheets[i].links) {
            if (const std::optional<PdfObject> one = annotationOf(link, paperPoints.height(), destinations))
                annotations.appendItem(file.makeIndirectObject(*one));
        }
        pages.at(i).replaceKey("/Annots", annotations);
    }
    if (!outline.isEmpty()) {
        const PdfObject root = file.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
        addOutline(file, root, outline);
        file.getRoot().replaceKey("/Outlines", root);
        file.getRoot().replaceKey("/PageMode", PdfObject::newName("/UseOutlines"));
    }

    QPDFWriter writer(file);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    return QByteArray(reinterpret_cast<const char *>(buffer->getBuffer()), qsizetype(buffer->getSize()));
} catch (const std::runtime_error &fault) {
    return failure(Tr::tr("the PDF could not be made: %1").arg(QString::fromUtf8(fault.what())));
}

} // namespace stonecell

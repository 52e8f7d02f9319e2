#include "exhibits/assets/folder/catalogue_terms.hpp"

#include <array>
#include <map>

#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/language/locales.hpp"

namespace vitrine::exhibits {
namespace {

// Each between spaces, and the best first. docs/curator/catalogues.md lists the usual ones.
constexpr auto terms_of_keys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"file",
     " file filename files imagefile imagefilename imagefiles path filepath imagepath image "
     "imagename picture model mediafile mediafilename primaryimage photo reproductionreference "
     "mulidentifier "},
    {"number",
     " objectnumber objectno objectnum objectnr accessionnumber accessionno accessionnum accno "
     "inventorynumber inventoryno invno registrationnumber regno museumnumber titaccessionno "
     "colregistrationnumber objectid cataloguenumber catalognumber accessno accession identifier "
     "number "},
    {"title",
     " title objecttitle maintitle primarytitle displaytitle titles worktitle titmaintitle "},
    {"maker",
     " maker artist artistmaker makerartist artistdisplayname artistname artists displayartist "
     "primarymaker makers creator creators creatorname productioncreator crecreatorlocal "
     "attribution constituents constituent photographer author "},
    {"date",
     " date objectdate displaydate dated datetext datemade datecreated creationdate dateofcreation "
     "productiondate credatecreated productiondatestart year "},
    {"medium",
     " medium mediumandsupport mediumsupport materialsandtechniques materialstechniques "
     "mediummaterials materials material phymedium technique techniques "},
    {"dimensions",
     " dimensions displaydimensions dimension measurements dimensionfree dimensionsfree size "},
    {"credit", " credit creditline credits acqcreditline sumcreditline "},
    {"rights",
     " rights rightsandreproduction rightsstatement copyright copyrightstatement copyrightnotice "
     "imagerights rightsnotes licence license "},
    {"text",
     " text labeltext labelcopy walllabel walltext gallerylabel gallerytext extendedlabel "
     "chatlabel "
     "walldescription caption publicdescription description briefdescription descrip "},
    {"room", " room gallery galleryname galleryroom "},
    {"alt", " alt alttext alternativetext visualdescription "},
    {"transcript", " transcript "},
});

std::map<std::string, std::string, std::less<>> languages_by_name() {
  std::map<std::string, std::string, std::less<>> tags;
  for (const std::string& locale : available_locales()) {
    if (locale.size() == 2) {
      tags.emplace(folded_name(name_of_language(locale, "en")), locale);
      tags.emplace(folded_name(name_of_language(locale, locale)), locale);
    }
  }
  return tags;
}

}  // namespace

std::optional<CatalogueTerm> catalogue_term(std::string_view letters) {
  const std::string word = ' ' + std::string(letters) + ' ';
  for (const auto& [key, terms] : terms_of_keys) {
    if (const std::size_t at = terms.find(word); at != std::string_view::npos) {
      return CatalogueTerm{key, at};
    }
  }
  return std::nullopt;
}

bool names_kind_of_object(std::string_view letters) {
  return letters == "objectname" || letters == "objname";
}

std::optional<std::string> language_by_name(std::string_view folded) {
  static const auto tags = languages_by_name();
  const auto found = tags.find(folded);
  return found == tags.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace vitrine::exhibits

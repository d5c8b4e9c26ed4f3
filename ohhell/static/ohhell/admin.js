// Mends what screen readers miss in Django's own controls.
addEventListener("load", () => {
  // The search box's only label is a picture, whose text is always in English.
  const searchBox = document.getElementById("searchbar");
  searchBox?.setAttribute("aria-label", searchBox.form.querySelector("[type=submit]").value);
  for (const icon of document.querySelectorAll("span.search-label-icon")) icon.role = "img";
});

"""From records to pages: panels, templates, fonts, art, fitting and workers. Only `layout` imports WeasyPrint."""

"""From records to pages: panels, templates, fonts, art, fitting and workers. Only `weasy` imports WeasyPrint."""

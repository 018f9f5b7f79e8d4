setpiece_add_folders()
